#include "app/console/escape_codes.hpp"

#include "app/platform/environment.hpp"
#include "app/platform/terminal.hpp"

namespace parlor::app {

bool supports_escape_codes(std::FILE* stream) {
    return is_terminal(stream) && environment_variable("TERM") != "dumb";
}

bool supports_color(std::FILE* stream) {
    return supports_escape_codes(stream) && environment_variable("NO_COLOR").empty();
}

}  // namespace parlor::app
