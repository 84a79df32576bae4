#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

#include <io.h>
#include <windows.h>

namespace parlor::app {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};

using Handle = std::unique_ptr<void, HandleCloser>;

/// The stream still owns it.
[[nodiscard]] inline HANDLE handle_of(std::FILE* stream) {
    return LongToHandle(static_cast<long>(_get_osfhandle(_fileno(stream))));
}

/// The cause of the last failure. One that has a portable name is given by it, so that the same
/// trouble has the same message on every system.
[[nodiscard]] inline std::error_code last_error() {
    const std::error_code error{static_cast<int>(GetLastError()), std::system_category()};
    const std::error_condition portable = error.default_error_condition();
    return portable.category() == std::generic_category()
               ? std::error_code{portable.value(), std::generic_category()}
               : error;
}

inline void require_success(bool has_succeeded) {
    if (!has_succeeded) {
        throw std::system_error{last_error()};
    }
}

// A path converts between UTF-8 and the system's UTF-16.

[[nodiscard]] inline std::wstring widened(std::string_view text) {
    return std::filesystem::path{text}.native();
}

[[nodiscard]] inline std::string narrowed(std::wstring_view text) {
    return std::filesystem::path{text}.string();
}

}  // namespace parlor::app
