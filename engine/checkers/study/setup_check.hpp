#pragma once

#include <optional>
#include <string>

#include "engine/draughts/position.hpp"

// Checks and describes a position that someone has set up by hand.
namespace parlor::checkers {

struct SetupProblem {
    /// What is wrong, and where it helps, how to mend it.
    std::string text{};
    /// The pieces to point at. May be empty.
    SquareSet culprits{};
    /// Otherwise it can be played, though no game would lead to it.
    bool forbids_play = true;
};

/// The most serious, if there are several.
[[nodiscard]] std::optional<SetupProblem> setup_problem_in(const Position& position);

/// "Black has 2 men and a king. White has 4 men."
[[nodiscard]] std::string material_text(const Position& position);

// The names of version 0.1.
using Flaw [[deprecated("use SetupProblem")]] = SetupProblem;
[[deprecated("use setup_problem_in")]] inline std::optional<SetupProblem> flaw_in(
    const Position& position) {
    return setup_problem_in(position);
}
[[deprecated("use material_text")]] inline std::string forces_text(const Position& position) {
    return material_text(position);
}

}  // namespace parlor::checkers
