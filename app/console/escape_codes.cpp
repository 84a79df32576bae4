#include "app/console/escape_codes.hpp"

#include <cstdlib>
#include <string_view>

#include "app/platform/terminal.hpp"

namespace parlor::app {
namespace {

std::string_view environment(const char* name) {
    const char* const value = std::getenv(name);
    return value == nullptr ? "" : value;
}

}  // namespace

bool supports_escape_codes(std::FILE* stream) {
    return is_terminal(stream) && environment("TERM") != "dumb";
}

bool supports_color(std::FILE* stream) {
    return supports_escape_codes(stream) && environment("NO_COLOR").empty();
}

}  // namespace parlor::app
