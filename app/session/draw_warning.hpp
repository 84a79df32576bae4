#pragma once

#include <optional>
#include <string>

#include "engine/core/match.hpp"

namespace parlor::app {

/// What to tell the players when a count of moves is about to draw the game. It is translated.
struct DrawWarning {
    /// "Draw in 7 moves".
    std::string headline;
    /// A sentence that names the limit.
    std::string explanation;
    /// How much of the count has run, from 0 to 1.
    double share = 0;

    /// Empty if the game is over, or no such draw is near.
    [[nodiscard]] static std::optional<DrawWarning> of(const Match& match);
};

}  // namespace parlor::app
