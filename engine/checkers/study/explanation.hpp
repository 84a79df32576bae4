#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include "engine/core/player.hpp"
#include "engine/draughts/position.hpp"

namespace parlor::checkers {

/// A sentence, and the play after each of the two moves that shows what it says.
struct ShownMistake {
    std::string sentence;
    std::vector<Route> played;
    std::vector<Route> best;
    /// How far that play must be followed, if it is far.
    std::size_t plies_explained = 0;
};

/// As `explain_mistake`, but it follows the play much further if it must, and always has a
/// sentence.
[[nodiscard]] ShownMistake show_mistake(const Position& position, const Decision& played,
                                        const Decision& best, const std::stop_token& stop);

/// One sentence on why `played` is worse than `best`. Empty unless the play that follows the two
/// shows a difference that can be named: in pieces, kings, room to move, the opposition or the
/// result.
[[nodiscard]] std::string explain_mistake(const Position& position, const Decision& played,
                                          const Decision& best, const std::stop_token& stop);

// The names of version 0.1.
[[deprecated("use explain_mistake")]] inline std::string explain_fault(
    const Position& position, const Decision& played, const Decision& best,
    const std::stop_token& stop) {
    return explain_mistake(position, played, best, stop);
}

}  // namespace parlor::checkers
