#pragma once

#include <string>
#include <vector>

#include "engine/core/player.hpp"

namespace parlor {

/// What is known of a game's opening positions, however they are reached.
class OpeningBook {
public:
    virtual ~OpeningBook() = default;

    /// The book's moves with their scores for the mover, the best first. Empty out of the book.
    [[nodiscard]] virtual std::vector<Decision> moves(const State& state) const = 0;
    /// The traditional name of the opening that this very position forms, in the person's
    /// language. Empty for most positions.
    [[nodiscard]] virtual std::string name(const State& state) const = 0;
};

}  // namespace parlor
