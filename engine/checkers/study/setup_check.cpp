#include "engine/checkers/study/setup_check.hpp"

#include <array>

#include "engine/checkers/moves.hpp"
#include "engine/core/translation.hpp"

namespace parlor::checkers {
namespace {

constexpr std::array both_sides{Side::Black, Side::White};

std::optional<SetupProblem> problem_in_pieces(const Position& position, Side side) {
    if (const SquareSet uncrowned = position.men(side) & crowning_row(side); !uncrowned.empty()) {
        return SetupProblem{
            tr("The {side} man on {square} has reached the far row, so it must be a king.",
               {{"side", label_of(side)}, {"square", number_of(*uncrowned.begin())}}),
            uncrowned};
    }
    if (const int count = position.pieces(side).size(); count > pieces_a_side) {
        return SetupProblem{tr_plural("{side} has {count} piece, but a side has at most {most}.",
                                      "{side} has {count} pieces, but a side has at most {most}.",
                                      static_cast<std::uint64_t>(count),
                                      {{"side", label_of(side)}, {"most", pieces_a_side}})};
    }
    return std::nullopt;
}

/// A step and a jump both leave a vacant square next to the piece, on the side that it came from.
bool could_have_moved(const Position& position, Side side) {
    for (const Direction direction : all_directions) {
        if (!(position.vacant().shifted(direction) & position.facing(side, direction)).empty()) {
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
    for (const Side side : both_sides) {
        if (auto problem = problem_in_pieces(position, side)) {
            return problem;
        }
    }
    if ((position.black | position.white).empty()) {
        return SetupProblem{tr("The board is empty. Each side needs a piece.")};
    }
    for (const Side side : both_sides) {
        if (position.pieces(side).empty()) {
            return SetupProblem{tr("{side} needs a piece.", {{"side", label_of(side)}})};
        }
    }
    if (legal_routes(position).empty()) {
        return SetupProblem{tr("{side} cannot move, so the game would be over already.",
                               {{"side", label_of(position.mover)}}),
                            position.pieces(position.mover)};
    }
    if (position != Position::initial() && !could_have_moved(position, other(position.mover))) {
        return SetupProblem{.text = tr("No game leads here: {side} cannot have made the last move.",
                                       {{"side", label_of(other(position.mover))}}),
                            .forbids_play = false};
    }
    return std::nullopt;
}

std::string material_text(const Position& position) {
    return side_material_text(position, Side::Black) + ' ' +
           side_material_text(position, Side::White);
}

}  // namespace parlor::checkers
