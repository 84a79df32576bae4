#pragma once

#include <string>

#include "engine/core/seat_names.hpp"

namespace parlor::render {

/// Says what happens in one game as a person would. Every text is translated, and a move's has no
/// full stop. The defaults use the written form of a move.
class Narrator {
public:
    virtual ~Narrator() = default;

    /// "Ann rolls 4 and sends Bob home". A move that uses a roll tells of that roll too.
    [[nodiscard]] virtual std::string told(const State& before, Move move,
                                           const SeatNames& names) const;
    /// "send Bob home", to follow a colon.
    [[nodiscard]] virtual std::string advice(const State& before, Move move,
                                             const SeatNames& names) const;
    /// What a terminal adds to those, since it cannot point: the written form, at least.
    [[nodiscard]] virtual std::string written(const State& before, Move move) const {
        return before.move_text(move);
    }
    /// Why the game ended in the state `end`, as a whole sentence.
    [[nodiscard]] virtual std::string reason(const Outcome& outcome, const State& end,
                                             const SeatNames& names) const;
};

/// "Ann wins!", "You win!" or "It's a draw."
[[nodiscard]] std::string verdict_text(const Outcome& outcome, const SeatNames& names);

}  // namespace parlor::render
