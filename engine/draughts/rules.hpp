#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "engine/core/seat.hpp"
#include "engine/draughts/geometry.hpp"

namespace parlor::checkers {

/// Which of several captures must be made.
enum class CapturePriority : std::uint8_t {
    None,
    ByKing,
    MostPieces,
    MostPiecesThenKings,
    /// The most pieces; then by a king; then the most kings; then the one that meets a king first.
    Italian,
};

enum class SquareNames : std::uint8_t {
    /// 1 is at the top left as White sees the board.
    NumbersFromBlack,
    /// 1 is at the bottom right as White sees the board.
    NumbersFromWhite,
    /// From a1, at the first mover's left hand.
    Algebraic,
};

/// An ending that is drawn unless it is won within so many moves by each side.
struct EndingRule {
    enum class Kind : std::uint8_t {
        LoneKing,
        LoneKingOnLongDiagonal,
        /// The count begins once the stronger side has a piece on the long diagonal.
        LoneKingAgainstLongDiagonal,
        /// The count begins again at each capture and each crowning.
        KingsOnBothSides,
    };

    Kind kind;
    int moves;
    /// The stronger side's pieces against a lone king, and otherwise the pieces of both sides.
    int fewest_pieces;
    int most_pieces;
    int fewest_kings = 1;
};

/// One rule set. The table of them is in rule_sets.hpp.
struct Rules {
    /// One lower-case word, for commands and files.
    const char* name;
    /// These three are in English, and marked with `tr_later`.
    const char* label;
    const char* title;
    const char* difference;
    /// The number in PDN's GameType tag.
    int game_type;

    Geometry geometry{8};
    /// Whether each player's bottom right corner is played on, and not the left one.
    bool is_mirrored = false;
    Side first_mover = Side::White;
    SquareNames square_names = SquareNames::Algebraic;
    char capture_sign = 'x';
    /// A draw is worth half as many.
    int points_for_win = 1;

    bool men_take_backward = false;
    bool men_take_kings = true;
    bool kings_fly = true;
    /// Whether a man that reaches the far row in a capture goes on as a king.
    bool crowns_in_passing = false;
    CapturePriority priority = CapturePriority::None;
    /// Whether two paths with the same ends that take the same pieces are two moves.
    bool counts_each_path = false;

    int repetitions = 3;
    /// A game is drawn after so many moves each with no capture and no move by a man.
    int no_progress_moves;
    const char* no_progress_reason;
    std::span<const EndingRule> endings{};

    /// The first mover has the first seat.
    [[nodiscard]] constexpr Seat seat_of(Side side) const {
        return seat_at(side == first_mover ? 0 : 1);
    }
    [[nodiscard]] constexpr Side side_at(Seat seat) const {
        return index_of(seat) == 0 ? first_mover : other(first_mover);
    }

    /// Where a square is with the first mover at the bottom. Row 0 is the top.
    [[nodiscard]] Cell cell_of(Square square) const;
    /// Empty for a light square, and off the board.
    [[nodiscard]] std::optional<Square> square_at(Cell cell) const;

    /// An algebraic board has numbers too, which some files use.
    [[nodiscard]] int number_of(Square square) const;
    /// `number` is from 1 to the number of squares.
    [[nodiscard]] Square square_numbered(int number) const;
    /// "11" or "c3", as the rule set writes it.
    [[nodiscard]] std::string square_name(Square square) const;
    /// Reads a number or an algebraic name, under any rules. Throws InputError for anything else.
    [[nodiscard]] Square read_square(std::string_view text) const;
};

}  // namespace parlor::checkers
