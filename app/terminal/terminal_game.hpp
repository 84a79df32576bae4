#pragma once

#include <iosfwd>

#include "app/export/save_file.hpp"
#include "app/players/resources.hpp"
#include "app/terminal/terminal_colors.hpp"

namespace parlor::app {

struct Terminal {
    std::istream* input;
    std::ostream* output;
    TerminalColors colors{};
    /// A person is typing. Otherwise what is read is echoed, and the end of the game ends the run.
    bool is_interactive = false;
    Resources resources{};
};

/// Standard input and output, in the game's colours if they can show them.
[[nodiscard]] Terminal standard_terminal(const Record& record);

/// Plays until the game or the input ends, or the person quits. Throws InputError if the game
/// cannot be saved at the start or at the end. `save_file` may be null.
void play_in_terminal(Record record, SaveFile* save_file, const Terminal& terminal);

}  // namespace parlor::app
