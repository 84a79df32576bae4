#include "engine/checkers/study/setup_check.hpp"

#include <array>

#include <fmt/format.h>

#include "engine/checkers/moves.hpp"

namespace parlor::checkers {
namespace {

constexpr std::array both_sides{Side::Black, Side::White};

std::optional<SetupProblem> problem_in_pieces(const Position& position, Side side) {
    if (const SquareSet uncrowned = position.men(side) & crowning_row(side); !uncrowned.empty()) {
        return SetupProblem{
            fmt::format("The {} man on {} has reached the far row, so it must be a king.",
                        name_of(side), number_of(*uncrowned.begin())),
            uncrowned};
    }
    if (const int count = position.pieces(side).size(); count > pieces_a_side) {
        return SetupProblem{fmt::format("{} has {} pieces, but a side has at most {}.",
                                        name_of(side), count, pieces_a_side)};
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
    std::string men_text = men == 1 ? "a man" : fmt::format("{} men", men);
    std::string kings_text = kings == 1 ? "a king" : fmt::format("{} kings", kings);
    if (men > 0 && kings > 0) {
        return men_text + " and " + kings_text;
    }
    return kings > 0 ? kings_text : men_text;
}

}  // namespace

std::optional<SetupProblem> setup_problem_in(const Position& position) {
    for (const Side side : both_sides) {
        if (auto flaw = problem_in_pieces(position, side)) {
            return flaw;
        }
    }
    if ((position.black | position.white).empty()) {
        return SetupProblem{"The board is empty. Each side needs a piece."};
    }
    for (const Side side : both_sides) {
        if (position.pieces(side).empty()) {
            return SetupProblem{fmt::format("{} needs a piece.", name_of(side))};
        }
    }
    if (legal_routes(position).empty()) {
        return SetupProblem{fmt::format("{} cannot move, so the game would be over already.",
                                        name_of(position.mover)),
                            position.pieces(position.mover)};
    }
    if (position != Position::initial() && !could_have_moved(position, other(position.mover))) {
        return SetupProblem{
            .text = fmt::format("No game leads here: {} cannot have made the last move.",
                                name_of(other(position.mover))),
            .forbids_play = false};
    }
    return std::nullopt;
}

std::string material_text(const Position& position) {
    return fmt::format("Black has {}. White has {}.", side_material_text(position, Side::Black),
                       side_material_text(position, Side::White));
}

}  // namespace parlor::checkers
