#pragma once

#include <string_view>

namespace parlor::app {

/// Call this first in `main`. On Unix, a standard stream that is closed would give its number to
/// the next file to be opened, and messages would be written into that file; using the stream still
/// fails. On Windows, this makes the streams carry UTF-8, with the line ends of Unix.
void prepare_standard_streams();

/// Windows gives a program that is started from the desktop a console of its own. This closes it.
void close_own_console();

/// Shows why the program is ending in a box, if it was started from the desktop on Windows, where
/// nobody would see standard error.
void alert_if_without_terminal(std::string_view message);

/// From now on a write to a pipe that nobody reads fails, instead of ending the program.
void ignore_broken_pipes();

/// Writes `text` as it is. If standard error is full, closed or a pipe that nobody reads, the text
/// is dropped and the program goes on.
void write_to_standard_error(std::string_view text);

}  // namespace parlor::app
