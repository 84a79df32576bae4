#include "app/platform/locale.hpp"

#include "app/platform/environment.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {

// The variables are read as gettext reads them, but their locale need not be installed.
std::vector<std::string> system_languages() {
    std::string_view locale;
    for (const char* const name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        locale = locale.empty() ? environment_variable(name) : locale;
    }
    if (locale == "C" || locale == "POSIX") {
        return {};
    }
    const std::vector<std::string_view> listed = words(environment_variable("LANGUAGE"), ":");
    std::vector<std::string> languages{listed.begin(), listed.end()};
    languages.emplace_back(locale);
    return languages;
}

}  // namespace parlor::app
