#pragma once

#include <string>
#include <vector>

#include "engine/core/player.hpp"

namespace parlor {

class BookKeeper;

/// What is known of a game's opening positions, however they are reached.
class OpeningBook {
public:
    virtual ~OpeningBook() = default;

    /// The book's moves with their scores for the mover, the best first. Empty out of the book.
    /// Mistakes are among them.
    [[nodiscard]] virtual std::vector<Decision> moves(const State& state) const = 0;
    /// Whether the book knows the move, and does not hold it to be a mistake.
    [[nodiscard]] virtual bool is_sound(const State& state, Move move) const = 0;
    /// The traditional name of the opening that this very position forms, in the person's
    /// language. Empty for most positions.
    [[nodiscard]] virtual std::string name(const State& state) const = 0;

    [[nodiscard]] virtual BookKeeper& keeper() const = 0;
};

}  // namespace parlor
