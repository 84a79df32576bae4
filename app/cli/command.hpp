#pragma once

#include <functional>
#include <string>

#include <CLI/App.hpp>

#include "app/catalog.hpp"
#include "engine/core/error.hpp"

namespace parlor {

enum class ExitCode : int { Done = 0, Failure = 1, BadUsage = 2 };

/// Something the program can be asked to do: its flags, and what to run once they are parsed.
struct Command {
    CLI::App* flags;
    std::function<ExitCode()> run;
};

/// A fault in the command line itself, rather than in a position or file that it names.
class UsageError : public InputError {
public:
    using InputError::InputError;
};

/// Runs `read`, which interprets flags, so that a fault in them counts as bad usage.
template <typename Read>
auto as_usage(const Read& read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw UsageError{"{}", error.what()};
    }
}

/// Adds a flag for every option that some game declares. Those given are put in `options`.
void add_game_option_flags(CLI::App& flags, Catalog games, Options& options);

}  // namespace parlor
