#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "engine/ludo/position.hpp"

namespace parlor::ludo {

/// Many games that are played side by side, a roll at a time, each to its first winner. One
/// instruction works on a whole row of them, and there is no branch for the processor to guess.
///
/// It implements the rules a second time, without the house rules. A test compares it with
/// Position, roll by roll.
class Lockstep {
public:
    static constexpr std::size_t games = 64;
    /// One small number for each game.
    using Row = std::array<std::int8_t, games>;

    /// A random number below this chooses the piece. It divides evenly among one, two, three or
    /// four movable pieces, which take their shares in order.
    static constexpr int piece_choices = 12;
    /// A roll code is a die and such a choice in one number: `(die - 1) * piece_choices + choice`.
    static constexpr int roll_codes = six * piece_choices;
    [[deprecated("use piece_choices")]] static constexpr int lots = piece_choices;
    [[deprecated("use roll_codes")]] static constexpr int casts = roll_codes;

    struct alignas(games) Rows {
        /// The mover's first, and then round the board.
        std::array<std::array<Row, pieces_each>, color_count> pieces{};
        Row mover{};
        Row tries{};
        Row first_round{};
        Row racing{};
    };

    explicit Lockstep(const Setup& setup) : setup_{setup} {}

    /// `position` has this setup, no winner, and a die yet to be rolled.
    void set(std::size_t game, const Position& position);
    /// Once a game is won, only its pieces mean anything.
    [[nodiscard]] Position position(std::size_t game) const;
    [[nodiscard]] std::optional<PlayerColor> winner(std::size_t game) const {
        return rows_.racing[game] == 0 ? std::optional{static_cast<PlayerColor>(rows_.mover[game])}
                                       : std::nullopt;
    }

    /// In every game that is not won, rolls the die of its roll code and moves the chosen piece.
    void play(Row roll_code);

private:
    Rows rows_;
    Setup setup_;
};

}  // namespace parlor::ludo
