#pragma once

#include <cstdio>

namespace parlor::app {

/// Whether `stream` is a terminal that takes escape codes.
[[nodiscard]] bool takes_escapes(std::FILE* stream);
/// The same, unless NO_COLOR is set.
[[nodiscard]] bool takes_colour(std::FILE* stream);

}  // namespace parlor::app
