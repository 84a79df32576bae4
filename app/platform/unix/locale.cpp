#include "app/platform/locale.hpp"

#include <cstdlib>

#include "engine/core/text.hpp"

namespace parlor::app {

// The variables are read as gettext reads them, but their locale need not be installed.
std::vector<std::string> system_languages() {
    const auto variable = [](const char* name) {
        const char* const value = std::getenv(name);
        return std::string_view{value != nullptr ? value : ""};
    };
    std::string_view locale;
    for (const char* const name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        locale = locale.empty() ? variable(name) : locale;
    }
    if (locale == "C" || locale == "POSIX") {
        return {};
    }
    const std::vector<std::string_view> listed = words(variable("LANGUAGE"), ":");
    std::vector<std::string> languages{listed.begin(), listed.end()};
    languages.emplace_back(locale);
    return languages;
}

}  // namespace parlor::app
