#include "engine/checkers/study/setup_check.hpp"

#include "engine/core/translation.hpp"
#include "engine/draughts/moves.hpp"

namespace parlor::checkers {
namespace {

std::optional<SetupProblem> problem_in_pieces(const Position& position, Side side) {
    const Geometry& board = position.geometry();
    if (const SquareSet uncrowned = position.men(side) & board.crowning_row(side);
        !uncrowned.empty()) {
        return SetupProblem{
            tr("The {side} man on {square} has reached the far row, so it must be a king.",
               {{"side", label_of(side)},
                {"square", position.rules().square_name(*uncrowned.begin())}}),
            uncrowned};
    }
    if (const int count = position.pieces(side).size(); count > board.pieces_a_side()) {
        return SetupProblem{tr_plural("{side} has {count} piece, but a side has at most {most}.",
                                      "{side} has {count} pieces, but a side has at most {most}.",
                                      static_cast<std::uint64_t>(count),
                                      {{"side", label_of(side)}, {"most", board.pieces_a_side()}})};
    }
    return std::nullopt;
}

/// A step and a jump both leave a vacant square next to the piece, on the side that it came from.
bool could_have_moved(const Position& position, Side side) {
    for (const Direction direction : all_directions) {
        const SquareSet arrivals = position.rules().men_take_backward
                                       ? position.pieces(side)
                                       : position.facing(side, direction);
        if (!(position.geometry().shifted(position.vacant(), direction) & arrivals).empty()) {
            return true;
        }
    }
    return false;
}

std::string side_material_text(const Position& position, Side side) {
    const int men = position.men(side).size();
    const int kings = position.pieces(side).size() - men;
    const auto man_count = static_cast<std::uint64_t>(men);
    const auto king_count = static_cast<std::uint64_t>(kings);
    const MessageArguments places{{"side", label_of(side)}, {"kings", kings}};
    if (kings == 0) {
        return tr_plural("{side} has a man.", "{side} has {count} men.", man_count, places);
    }
    if (men == 0) {
        return tr_plural("{side} has a king.", "{side} has {count} kings.", king_count, places);
    }
    return kings == 1 ? tr_plural("{side} has a man and a king.",
                                  "{side} has {count} men and a king.", man_count, places)
                      : tr_plural("{side} has a man and {kings} kings.",
                                  "{side} has {count} men and {kings} kings.", man_count, places);
}

}  // namespace

std::optional<SetupProblem> setup_problem_in(const Position& position) {
    for (const Side side : all_sides) {
        if (auto problem = problem_in_pieces(position, side)) {
            return problem;
        }
    }
    if ((position.black | position.white).empty()) {
        return SetupProblem{tr("The board is empty. Each side needs a piece.")};
    }
    for (const Side side : all_sides) {
        if (position.pieces(side).empty()) {
            return SetupProblem{tr("{side} needs a piece.", {{"side", label_of(side)}})};
        }
    }
    if (legal_routes(position).empty()) {
        return SetupProblem{tr("{side} cannot move, so the game would be over already.",
                               {{"side", label_of(position.mover)}}),
                            position.pieces(position.mover)};
    }
    if (position != Position::initial_under(position.variant) &&
        !could_have_moved(position, other(position.mover))) {
        return SetupProblem{.text = tr("No game leads here: {side} cannot have made the last move.",
                                       {{"side", label_of(other(position.mover))}}),
                            .forbids_play = false};
    }
    return std::nullopt;
}

std::string material_text(const Position& position) {
    const Side first = position.rules().first_mover;
    return side_material_text(position, first) + ' ' + side_material_text(position, other(first));
}

}  // namespace parlor::checkers
