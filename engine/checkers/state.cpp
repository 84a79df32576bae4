#include "engine/checkers/state.hpp"

#include <fmt/format.h>

#include "engine/checkers/move_text.hpp"
#include "engine/checkers/moves.hpp"
#include "engine/checkers/position_text.hpp"
#include "engine/core/translation.hpp"

namespace parlor::checkers {

std::vector<std::string> CheckersState::seat_names() const {
    return {"black", "white"};
}

Turn CheckersState::turn() const {
    return {seat_of(position_.mover)};
}

std::optional<Outcome> CheckersState::outcome() const {
    if (!legal_routes(position_).empty()) {
        return std::nullopt;
    }
    const Seat loser = seat_of(position_.mover);
    const bool has_pieces = !position_.pieces(position_.mover).empty();
    return make_outcome(opponent(loser), has_pieces ? "no-moves" : "no-pieces",
                        [has_pieces, title = seat_title(loser)] {
                            return has_pieces
                                       ? tr("{side} has no move left.", {{"side", tr(title)}})
                                       : tr("{side} has no pieces left.", {{"side", tr(title)}});
                        });
}

std::optional<Seat> CheckersState::final_winner() const {
    return seat_of(other(position_.mover));
}

std::vector<Move> CheckersState::legal_moves() const {
    std::vector<Move> moves;
    for (const Route& route : sorted_routes(position_)) {
        moves.push_back(to_move(route));
    }
    return moves;
}

StatePtr CheckersState::after(Move move) const {
    return std::make_shared<CheckersState>(position_.after(to_route(move)));
}

bool CheckersState::is_reversible(Move move) const {
    return position_.is_reversible(to_route(move));
}

std::string CheckersState::text() const {
    return to_fen(position_);
}

Diagram CheckersState::diagram() const {
    Diagram diagram{
        .tiles = Board<Diagram::Tile>{board_extent, {"", {}, Diagram::Ground::Light}},
        .notes = {tr("b and w are men, B and W are kings; a number names the square.")}};
    for (const Square square : ~SquareSet{}) {
        Diagram::Tile& tile = diagram.tiles[cell_of(square)];
        tile = {fmt::format("{:>3}", number_of(square)), {}, Diagram::Ground::Dark};
        for (const Side side : {Side::Black, Side::White}) {
            if (position_.pieces(side).contains(square)) {
                const char* const letters = position_.kings.contains(square) ? "BW" : "bw";
                tile.text =
                    fmt::format("{}{:>2}", letters[static_cast<int>(side)], number_of(square));
                tile.piece = seat_of(side);
            }
        }
    }
    return diagram;
}

std::string CheckersState::move_text(Move move) const {
    return to_text(to_route(move));
}

Move CheckersState::read_move(std::string_view text) const {
    return to_move(read_route(position_, text));
}

std::uint64_t CheckersState::perft(int depth, const std::stop_token& stop) const {
    return checkers::perft(position_, depth, stop);
}

}  // namespace parlor::checkers
