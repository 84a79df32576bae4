#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "engine/core/player.hpp"

// International draughts as Hub writes it. This is all that the rest of app/hub knows of the game.
namespace parlor::app {

[[nodiscard]] Match hub_start();

/// `position` has the mover's letter and then one for each square, and `moves` are played from it.
/// The client decides when a game is drawn, and a search that counted on an earlier draw would give
/// pieces away. So the history is forgotten at a counted draw, and at each capture or move by a
/// man, where some clients begin their count of an ending again.
/// Throws an InputError that names the error.
[[nodiscard]] Match read_hub_match(std::string_view position, std::string_view moves);

/// "32-28", or for a capture its start, its end and then the squares that it takes: "28x19x23".
[[nodiscard]] std::string hub_move_text(Move move);

/// In men. A win in n plies is 100 less n hundredths, as clients expect.
[[nodiscard]] std::string hub_score_text(int score);

[[nodiscard]] std::unique_ptr<Player> make_hub_searcher(int megabytes);

}  // namespace parlor::app
