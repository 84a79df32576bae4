#include "app/console/output.hpp"

#include <cstdio>

#include <fmt/format.h>

#include "app/console/printable.hpp"
#include "app/platform/standard_streams.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app {

void print_message(std::string_view message, std::string_view program) {
    write_to_standard_error(fmt::format("{}: {}\n", program, printable(message)));
}

void print_usage_error(std::string_view message, std::string_view program) {
    print_message(message, program);
    write_to_standard_error(tr("Try '{program} --help'.", {{"program", program}}) + '\n');
}

void print_report(std::string_view lines) {
    std::string shown;
    for (const std::string_view line : split(lines, '\n')) {
        shown += printable(line) + '\n';
    }
    // No line end follows the last part.
    shown.pop_back();
    std::fputs(shown.c_str(), stdout);
}

}  // namespace parlor::app
