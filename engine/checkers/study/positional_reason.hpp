#pragma once

#include <optional>
#include <span>
#include <string>

#include "engine/draughts/position.hpp"

namespace parlor::checkers {

/// A position with the play that follows the move that was made, and the move that was best.
struct ComparedLines {
    Position position;
    std::span<const Route> played;
    std::span<const Route> best;
};

// Each of these gives a sentence only if the played line shows it and the best line does not.

/// The man that moved never moves again, and is won later.
[[nodiscard]] std::string man_trapped(const ComparedLines& lines);
/// The move leaves a square of the back row on which the other side is then crowned.
[[nodiscard]] std::string back_row_given_up(const ComparedLines& lines);
/// The other side crowns a man within five moves, and would not have within eight.
[[nodiscard]] std::string king_allowed(const ComparedLines& lines);
/// The mover soon has at most one move that does not offer a piece.
[[nodiscard]] std::string men_cramped(const ComparedLines& lines);
/// In an even ending with short kings, an exchange passes the opposition to the other side.
[[nodiscard]] std::string opposition_lost(const ComparedLines& lines);

/// How many moves of `line` it takes `side` to crown a man. Empty if it does not.
[[nodiscard]] std::optional<std::size_t> plies_to_crown(Position position,
                                                        std::span<const Route> line, Side side);

/// Whether the side to move would have the last move if the pieces met in pairs.
[[nodiscard]] bool mover_has_opposition(const Position& position);

}  // namespace parlor::checkers
