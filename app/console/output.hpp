#pragma once

#include <string_view>

// These pass all their text through `printable`.
namespace parlor::app {

/// Writes "parlor: message" on standard error, as one line. It never fails.
void print_message(std::string_view message, std::string_view program = "parlor");

/// The same for an error in the command line, with a second line that points to the help.
void print_usage_error(std::string_view message, std::string_view program = "parlor");

/// Writes lines of text or of JSON on standard output. A failure sets the stream's error flag.
void print_report(std::string_view lines);

}  // namespace parlor::app
