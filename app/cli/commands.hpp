#pragma once

#include "app/cli/command.hpp"

// Each of these is in the file that is named after its command.
namespace parlor::app::cli {

/// What the program does without a subcommand: it plays a game.
[[nodiscard]] Command add_play_flags(CLI::App& program);

[[nodiscard]] Command add_bench_command(CLI::App& program);
[[nodiscard]] Command add_book_command(CLI::App& program);
[[nodiscard]] Command add_convert_command(CLI::App& program);
[[nodiscard]] Command add_engine_command(CLI::App& program);
[[nodiscard]] Command add_match_command(CLI::App& program);
[[nodiscard]] Command add_mine_command(CLI::App& program);
[[nodiscard]] Command add_replay_command(CLI::App& program);
[[nodiscard]] Command add_review_command(CLI::App& program);
[[nodiscard]] Command add_simulate_command(CLI::App& program);
[[nodiscard]] Command add_solve_command(CLI::App& program);
[[nodiscard]] Command add_tables_command(CLI::App& program);

/// Tells each game that has endgame tables where the user keeps them. It reads none of them.
void use_tables_of_user();
/// The same for the user's own copies of the opening books.
void use_books_of_user();

}  // namespace parlor::app::cli
