#pragma once

#include <cstdio>

namespace parlor::app {

/// Whether `stream` is a terminal that takes escape codes.
[[nodiscard]] bool supports_escape_codes(std::FILE* stream);
/// The same, unless NO_COLOR is set.
[[nodiscard]] bool supports_color(std::FILE* stream);

}  // namespace parlor::app
