#pragma once

#include "app/cli/command.hpp"

namespace parlor::app::cli {

/// What the program does without a subcommand: it plays a game.
[[nodiscard]] Command add_play_flags(CLI::App& program);

}  // namespace parlor::app::cli
