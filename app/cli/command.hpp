#pragma once

#include <functional>
#include <optional>
#include <string>

#include <CLI/App.hpp>

#include "app/catalog/catalog.hpp"
#include "engine/core/error.hpp"

namespace parlor::app::cli {

enum class ExitCode : int { Done = 0, Failure = 1, BadUsage = 2 };

/// Something the program can be asked to do: its flags, and what to run once they are parsed.
struct Command {
    CLI::App* flags;
    std::function<ExitCode()> run;
};

/// An error in the command line itself, rather than in a position or file that it names.
class UsageError : public InputError {
public:
    using InputError::InputError;
};

/// Runs `read`, which interprets flags, so that an error in them counts as bad usage.
template <typename Read>
auto as_usage(const Read& read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw UsageError{std::string{error.what()}};
    }
}

/// Finds a game that the command line names. Throws UsageError.
[[nodiscard]] const CatalogEntry& game_named(std::string_view name);

/// Adds an option whose text is put in `value` if it is given.
CLI::Option* add_optional(CLI::App& flags, const char* name, const char* value_name,
                          std::optional<std::string>& value, const std::string& help);

/// The value of a flag that takes a whole number, or `fallback` without it. Throws UsageError.
[[nodiscard]] int number_flag(const std::optional<std::string>& text, std::string_view name,
                              int min, int max, int fallback);

/// The value of `--jobs`, or `usual` without it. Throws UsageError.
[[nodiscard]] int read_jobs(const std::optional<std::string>& text, int usual);

/// Adds a flag for every option that some game declares. Those given are put in `options`.
void add_game_option_flags(CLI::App& flags, Catalog games, Options& options);

/// The start that a game's option flags and `--position` give. Wrong options are bad usage, and a
/// wrong position is bad input.
[[nodiscard]] StatePtr read_start(const Game& game, const Options& options,
                                  const std::optional<std::string>& position, Frontend frontend);

/// The same for games between computers, of which nothing is drawn. It refuses a finished game.
[[nodiscard]] Match read_unfinished_start(const Game& game, const Options& options,
                                          const std::optional<std::string>& position);

}  // namespace parlor::app::cli
