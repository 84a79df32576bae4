#include "app/platform/locale.hpp"

#include "app/platform/windows/handle.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {

std::vector<std::string> system_languages() {
    ULONG count = 0;
    ULONG length = 0;
    GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, nullptr, &length);
    std::wstring names(length, L'\0');
    GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, names.data(), &length);
    const std::string list = narrowed(names);
    const std::vector<std::string_view> listed = words(list, {"\0", 1});
    return {listed.begin(), listed.end()};
}

}  // namespace parlor::app
