#include "render/views/checkers/move_entry.hpp"

#include <algorithm>

#include "engine/core/translation.hpp"
#include "engine/draughts/moves.hpp"

namespace parlor::render::views::checkers {

SquareSet movable_pieces(const Position& position) {
    SquareSet pieces{};
    for (const Route& route : legal_routes(position)) {
        pieces |= SquareSet{route.from};
    }
    return pieces;
}

std::vector<Route> MoveEntry::candidates(const Position& position) const {
    std::vector<Route> routes;
    for (const Route& route : legal_routes(position)) {
        if (!path_.empty() && std::ranges::mismatch(path_, route.squares()).in1 == path_.end()) {
            routes.push_back(route);
        }
    }
    return routes;
}

SquareSet MoveEntry::next_squares(const Position& position) const {
    SquareSet squares{};
    for (const Route& route : candidates(position)) {
        if (const std::vector<Square> whole = route.squares(); whole.size() > path_.size()) {
            squares |= SquareSet{whole[path_.size()]};
        }
    }
    return squares;
}

SquareSet MoveEntry::shortcuts(const Position& position) const {
    SquareSet ends{};
    SquareSet shared{};
    for (const Route& route : candidates(position)) {
        shared |= ends & SquareSet{route.to};
        ends |= SquareSet{route.to};
    }
    return ends - shared - next_squares(position);
}

MoveEntry::Result MoveEntry::pick(const Position& position, std::optional<Square> square) {
    if (auto result = square ? advance(position, *square) : std::nullopt) {
        return *std::move(result);
    }
    if (is_locked()) {
        return {.refusal = tr("This piece must jump again"),
                .highlighted = SquareSet{path_.back()}};
    }
    const auto selected = path_.empty() ? std::nullopt : std::optional{path_.front()};
    path_.clear();
    if (square && movable_pieces(position).contains(*square)) {
        if (square != selected) {
            path_ = {*square};
        }
        return {};
    }
    return refuse(position, square, selected);
}

std::optional<MoveEntry::Result> MoveEntry::advance(const Position& position, Square square) {
    if (next_squares(position).contains(square)) {
        path_.push_back(square);
        // A jump goes on while it can, so a whole route is never the start of another.
        const Route route = candidates(position).front();
        return route.squares() == path_ ? Result{.route = route} : Result{.hopped = true};
    }
    std::vector<Route> ending_here = candidates(position);
    std::erase_if(ending_here, [square](const Route& route) { return route.to != square; });
    if (ending_here.size() == 1) {
        return Result{.route = ending_here.front()};
    }
    if (ending_here.size() > 1 && square != path_.back()) {
        return Result{.refusal = tr("Two jumps end there: click each landing square in turn")};
    }
    return std::nullopt;
}

MoveEntry::Result MoveEntry::refuse(const Position& position, std::optional<Square> square,
                                    std::optional<Square> selected) {
    const SquareSet movable = movable_pieces(position);
    const bool is_own = square && position.pieces(position.mover).contains(*square);
    if (must_capture(position) && (is_own || (selected && square))) {
        return {.refusal = position.pieces(other(position.mover)).contains(*square)
                               ? tr("You must capture: click the square beyond the piece")
                               : tr("You must capture"),
                .highlighted = movable};
    }
    if (is_own) {
        return {.refusal = tr("That piece is blocked"), .highlighted = movable};
    }
    if (!square) {
        return {};
    }
    if (!position.vacant().contains(*square)) {
        return {.refusal = tr("It is {side}'s move", {{"side", label_of(position.mover)}}),
                .highlighted = movable};
    }
    if (!selected) {
        return {};
    }
    const int rows_down = cell_of(*square).y - cell_of(*selected).y;
    const bool goes_back = position.mover == Side::Black ? rows_down > 0 : rows_down < 0;
    return {.refusal = goes_back && !position.kings.contains(*selected)
                           ? tr("Only a king moves backwards")
                           : tr("A piece steps one square diagonally")};
}

}  // namespace parlor::render::views::checkers
