#include "engine/draughts/state.hpp"

#include <fmt/format.h>

#include "engine/core/translation.hpp"
#include "engine/draughts/draws.hpp"
#include "engine/draughts/move_text.hpp"
#include "engine/draughts/moves.hpp"
#include "engine/draughts/position_text.hpp"

namespace parlor::checkers {

std::vector<std::string> CheckersState::seat_names() const {
    if (position_.rules().first_mover == Side::White) {
        return {"white", "black"};
    }
    return {"black", "white"};
}

Turn CheckersState::turn() const {
    return {position_.rules().seat_of(position_.mover)};
}

std::optional<Outcome> CheckersState::outcome() const {
    if (!legal_routes(position_).empty()) {
        return std::nullopt;
    }
    const Seat loser = position_.rules().seat_of(position_.mover);
    const bool has_pieces = !position_.pieces(position_.mover).empty();
    return make_outcome(opponent(loser), has_pieces ? "no-moves" : "no-pieces",
                        [has_pieces, title = seat_title(loser)] {
                            return has_pieces
                                       ? tr("{side} has no move left.", {{"side", tr(title)}})
                                       : tr("{side} has no pieces left.", {{"side", tr(title)}});
                        });
}

std::optional<Seat> CheckersState::final_winner() const {
    return position_.rules().seat_of(other(position_.mover));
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

const DrawRules* CheckersState::draw_rules() const {
    return &draw_rules_of(position_.variant.rule_set);
}

std::vector<EndingLimit> CheckersState::ending_limits() const {
    return ending_limits_of(position_);
}

std::string CheckersState::text() const {
    return to_fen(position_);
}

Diagram CheckersState::diagram() const {
    const Rules& rules = position_.rules();
    Diagram diagram{
        .tiles = Board<Diagram::Tile>{rules.geometry.extent(), {"", {}, Diagram::Ground::Light}},
        .notes = {tr("b and w are men, B and W are kings; a number names the square.")}};
    const bool is_algebraic = rules.square_names == SquareNames::Algebraic;
    if (is_algebraic) {
        diagram.notes = {tr("b and w are men, B and W are kings.")};
        for (int line = 0; line < rules.geometry.width(); ++line) {
            diagram.column_labels.emplace_back(1, static_cast<char>('a' + line));
            diagram.row_labels.push_back(std::to_string(rules.geometry.width() - line));
        }
    }
    for (const Square square : rules.geometry.all()) {
        Diagram::Tile& tile = diagram.tiles[rules.cell_of(square)];
        tile.ground = Diagram::Ground::Dark;
        char letter = is_algebraic ? '.' : ' ';
        for (const Side side : all_sides) {
            if (position_.pieces(side).contains(square)) {
                letter = (position_.kings.contains(square) ? "BW" : "bw")[static_cast<int>(side)];
                tile.piece = rules.seat_of(side);
            }
        }
        tile.text = is_algebraic ? std::string{letter}
                                 : fmt::format("{}{:>2}", letter, rules.number_of(square));
    }
    return diagram;
}

std::string CheckersState::move_text(Move move) const {
    return route_text(position_, to_route(move));
}

Move CheckersState::read_move(std::string_view text) const {
    return to_move(read_route(position_, text));
}

std::uint64_t CheckersState::perft(int depth, const std::stop_token& stop) const {
    return checkers::perft(position_, depth, stop);
}

}  // namespace parlor::checkers
