#pragma once

#include <algorithm>
#include <array>

#include "engine/core/error.hpp"
#include "engine/core/game.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"

// The example of docs/adding-a-game.md: noughts and crosses.
namespace parlor::noughts {

inline constexpr Extent board_extent{3, 3};
inline constexpr std::string_view empty_board = ".........";

/// A move is a square's number, from 0 in reading order.
[[nodiscard]] inline Move to_move(Cell cell) {
    return {static_cast<std::uint64_t>(cell.y * board_extent.width + cell.x)};
}

class NoughtsState final : public State {
public:
    /// Nine of x, o and '.', in reading order.
    explicit NoughtsState(std::string_view marks) : marks_{marks} {}

    [[nodiscard]] std::optional<Seat> owner(Cell cell) const {
        const char mark = marks_.at(to_move(cell).code);
        return mark == '.' ? std::nullopt : std::optional{mark == 'x' ? Seat::First : Seat::Second};
    }

    [[nodiscard]] std::vector<std::string> seat_names() const override { return {"x", "o"}; }

    [[nodiscard]] Turn turn() const override {
        return {std::ranges::count(marks_, '.') % 2 == 1 ? Seat::First : Seat::Second};
    }

    [[nodiscard]] std::optional<Outcome> outcome() const override {
        constexpr std::array<std::array<std::size_t, 3>, 8> lines{{{0, 1, 2},
                                                                   {3, 4, 5},
                                                                   {6, 7, 8},
                                                                   {0, 3, 6},
                                                                   {1, 4, 7},
                                                                   {2, 5, 8},
                                                                   {0, 4, 8},
                                                                   {2, 4, 6}}};
        for (const auto& [a, b, c] : lines) {
            if (marks_[a] != '.' && marks_[a] == marks_[b] && marks_[b] == marks_[c]) {
                return make_outcome(marks_[a] == 'x' ? Seat::First : Seat::Second, "line",
                                    [] { return tr("Three in a row."); });
            }
        }
        if (marks_.find('.') == std::string::npos) {
            return make_outcome(std::nullopt, "full", [] { return tr("The board is full."); });
        }
        return std::nullopt;
    }

    [[nodiscard]] std::vector<Move> legal_moves() const override {
        std::vector<Move> moves;
        for (const Cell cell : outcome() ? std::vector<Cell>{} : cells_of(board_extent)) {
            if (!owner(cell)) {
                moves.push_back(to_move(cell));
            }
        }
        return moves;
    }

    [[nodiscard]] StatePtr after(Move move) const override {
        std::string marks = marks_;
        marks.at(move.code) = turn().seat == Seat::First ? 'x' : 'o';
        return std::make_shared<NoughtsState>(marks);
    }

    [[nodiscard]] std::string text() const override { return marks_; }

    [[nodiscard]] Diagram diagram() const override {
        Diagram diagram{Board<Diagram::Tile>{board_extent}};
        for (const Cell cell : cells_of(board_extent)) {
            const Move move = to_move(cell);
            diagram.tiles[cell] = {owner(cell) ? marks_.substr(move.code, 1) : move_text(move),
                                   owner(cell)};
        }
        return diagram;
    }

    [[nodiscard]] std::string move_text(Move move) const override {
        return std::to_string(move.code + 1);
    }

    [[nodiscard]] Move read_move(std::string_view text) const override {
        const Move move{static_cast<std::uint64_t>(read_integer(text, tr("a square"), 1, 9) - 1)};
        if (!is_legal(move)) {
            throw InputError{tr("square {square} is taken", {{"square", text}})};
        }
        return move;
    }

private:
    std::string marks_;
};

class Noughts final : public Game {
public:
    [[nodiscard]] const GameInfo& info() const override { return info_; }

    [[nodiscard]] StatePtr start(const Options& /*options*/) const override {
        return std::make_shared<NoughtsState>(empty_board);
    }

    [[nodiscard]] StatePtr read_position(std::string_view text,
                                         const Options& /*options*/) const override {
        if (text.size() != empty_board.size() ||
            text.find_first_not_of("xo.") != std::string_view::npos) {
            throw InputError{
                tr("a position is nine of x, o and '.', not {text}", {{"text", in_quotes(text)}})};
        }
        return std::make_shared<NoughtsState>(text);
    }

private:
    GameInfo info_{.name = "noughts", .title = tr_later("Noughts and Crosses")};
};

[[nodiscard]] inline const Game& game() {
    static const Noughts instance;
    return instance;
}

}  // namespace parlor::noughts
