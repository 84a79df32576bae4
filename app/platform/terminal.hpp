#pragma once

#include <cstdio>
#include <span>

namespace parlor::app {

[[nodiscard]] bool is_terminal(std::FILE* stream);

/// The signals that ask a program to end: Ctrl+C, a request to terminate, and a hang-up.
[[nodiscard]] std::span<const int> ending_signals();

}  // namespace parlor::app
