#pragma once

#include <optional>
#include <string>

#include "engine/checkers/position.hpp"

// Words about a position that someone has set up by hand.
namespace parlor::checkers {

struct Flaw {
    /// What is wrong, and where it helps, how to mend it.
    std::string text{};
    /// The pieces to point at. May be empty.
    SquareSet culprits{};
    /// Otherwise it can be played, though no game would lead to it.
    bool forbids_play = true;
};

/// The gravest, if there are several.
[[nodiscard]] std::optional<Flaw> flaw_in(const Position& position);

/// "Black has 2 men and a king. White has 4 men."
[[nodiscard]] std::string forces_text(const Position& position);

}  // namespace parlor::checkers
