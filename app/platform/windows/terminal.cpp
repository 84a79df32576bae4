#include "app/platform/terminal.hpp"

#include <array>
#include <csignal>

#include "app/platform/windows/handle.hpp"

namespace parlor::app {

// `isatty` would take NUL for a terminal.
bool is_terminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0;
}

std::span<const int> ending_signals() {
    static constexpr std::array signals{SIGINT, SIGTERM, SIGBREAK};
    return signals;
}

}  // namespace parlor::app
