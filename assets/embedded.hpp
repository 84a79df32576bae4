#pragma once

#include <optional>
#include <string_view>

namespace parlor {

/// The bytes of a file in assets/, by its path there. They last as long as the program, and
/// start on a multiple of 64.
[[nodiscard]] std::string_view embedded_file(std::string_view name);
/// The same for a file that may be missing.
[[nodiscard]] std::optional<std::string_view> find_embedded_file(std::string_view name);

}  // namespace parlor
