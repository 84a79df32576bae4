#include "app/platform/terminal.hpp"

#include <array>
#include <csignal>

#include <unistd.h>

namespace parlor::app {

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

std::span<const int> ending_signals() {
    static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP};
    return signals;
}

}  // namespace parlor::app
