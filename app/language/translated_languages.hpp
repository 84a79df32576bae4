#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace parlor::app {

/// What compile_translations.cmake makes of a PO file in assets/languages/.
struct Language {
    /// The file's name, such as "fr" or "pt_BR".
    std::string_view code;
    /// In the language itself.
    std::string_view name;
    /// Which form of a plural goes with a number.
    std::size_t (*plural_form)(std::uint64_t count) = nullptr;
    /// Each message is a byte 0 and its English, and then each form of its translation after a
    /// byte 1. The English of a plural has a byte 2 between its two forms, and a context
    /// comes before its English, with a byte 4 between them.
    std::string_view messages{};
};

/// English, which has no messages, and then the others in the order of their codes.
[[nodiscard]] std::span<const Language> languages();

}  // namespace parlor::app
