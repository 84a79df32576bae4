#pragma once

#include <string_view>

namespace parlor::app {

/// Call this first in `main`. A standard stream that is closed would give its number to the next
/// file to be opened, and messages would be written into that file. Using the stream still fails.
void reserve_closed_standard_streams();

/// From now on a write to a pipe that nobody reads fails, instead of ending the program.
void ignore_broken_pipes();

/// Writes `text` as it is. If standard error is full, closed or a pipe that nobody reads, the text
/// is dropped and the program goes on.
void write_to_standard_error(std::string_view text);

}  // namespace parlor::app
