#include "engine/queen/state.hpp"

#include <algorithm>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/queen/notation.hpp"

namespace parlor::queen {
namespace {

Diagram::Tile tile_at(const Position& position, Cell square) {
    Diagram::Tile tile{
        .text = ".",
        .ground = (square.x + square.y) % 2 == 0 ? Diagram::Ground::Dark : Diagram::Ground::Light};
    if (square == position.queen) {
        tile.text = "Q";
        tile.piece = position.is_over() ? opponent(position.mover) : position.mover;
    } else if (square == goal) {
        tile.text = "*";
    } else if (position.queen && position.allows(square)) {
        tile.text = "+";
    }
    return tile;
}

std::string note_on(const Position& position) {
    if (!position.queen) {
        return tr("Place the queen anywhere but the goal, *. A square is x,y.");
    }
    if (position.is_over()) {
        return tr("The queen is on the goal.");
    }
    return tr("The queen Q is on {square}, and can reach each +. The goal is *.",
              {{"square", to_text(*position.queen)}});
}

}  // namespace

std::vector<std::string> QueenState::seat_names() const {
    return {lowercase(tr_later("First")), lowercase(tr_later("Second"))};
}

std::string QueenState::seat_label(Seat seat) const {
    return tr("Player {number}", {{"number", index_of(seat) + 1}});
}

Options QueenState::options() const {
    return {{"size", std::to_string(position_.size)}};
}

Turn QueenState::turn() const {
    return {position_.mover};
}

std::optional<Outcome> QueenState::outcome() const {
    if (!position_.is_over()) {
        return std::nullopt;
    }
    const Seat winner = opponent(position_.mover);
    return make_outcome(winner, "cornered", [title = seat_title(winner)] {
        return tr("{side} has cornered the queen.", {{"side", tr(title)}});
    });
}

std::optional<Seat> QueenState::final_winner() const {
    return opponent(position_.mover);
}

std::vector<Move> QueenState::legal_moves() const {
    constexpr std::uint64_t longest_list = 1'000'000;
    const std::uint64_t count = move_count();
    if (count > longest_list) {
        throw InputError{tr_plural("there is {count} move here, which is too many to go through",
                                   "there are {count} moves here, which is too many to go through",
                                   count)};
    }
    std::vector<Move> moves;
    moves.reserve(count);
    for (std::uint64_t index = 0; index < count; ++index) {
        moves.push_back(nth_move(index));
    }
    return moves;
}

std::uint64_t QueenState::move_count() const {
    return position_.target_count();
}

Move QueenState::nth_move(std::uint64_t index) const {
    return to_move(position_.nth_target(index));
}

bool QueenState::is_legal(Move move) const {
    return position_.allows(to_target(move));
}

StatePtr QueenState::after(Move move) const {
    return std::make_shared<QueenState>(position_.after(to_target(move)));
}

std::string QueenState::text() const {
    return to_text(position_);
}

Diagram QueenState::diagram() const {
    // Of a board too large to show, this is the corner.
    const int side = std::min(position_.size, max_shown_size);
    Diagram diagram{.tiles = Board<Diagram::Tile>{{side, side}}};
    for (const Cell cell : cells_of({side, side})) {
        diagram.tiles[cell] = tile_at(position_, {cell.x, side - 1 - cell.y});
    }
    for (int line = 0; line < side; ++line) {
        diagram.column_labels.push_back(std::to_string(line));
        diagram.row_labels.push_back(std::to_string(side - 1 - line));
    }
    diagram.notes = {note_on(position_)};
    return diagram;
}

std::string QueenState::move_text(Move move) const {
    return to_text(to_target(move));
}

Move QueenState::read_move(std::string_view text) const {
    return to_move(read_target(position_, text));
}

}  // namespace parlor::queen
