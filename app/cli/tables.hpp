#pragma once

#include "app/cli/command.hpp"

namespace parlor::app::cli {

[[nodiscard]] Command add_tables_command(CLI::App& program);

/// Tells each game that has endgame tables where the user keeps them. It reads none of them.
void use_tables_of_user();

}  // namespace parlor::app::cli
