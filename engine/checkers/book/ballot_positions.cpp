#include "engine/checkers/book/ballot_positions.hpp"

#include <algorithm>
#include <vector>

#include "engine/checkers/study/openings.hpp"
#include "engine/core/text.hpp"
#include "engine/draughts/move_text.hpp"

namespace parlor::checkers {
namespace {

std::vector<BallotPositions> play_ballots() {
    std::vector<BallotPositions> all;
    for (const Opening& opening : ballots()) {
        BallotPositions& line = all.emplace_back();
        const std::vector<std::string_view> moves = words(opening.moves);
        Position position = Position::initial();
        for (std::size_t ply = 0; ply < line.size(); ++ply) {
            position = position.after(read_route(position, moves.at(ply)));
            line.at(ply) = position;
        }
    }
    return all;
}

}  // namespace

std::span<const BallotPositions> ballot_positions() {
    static const std::vector<BallotPositions> all = play_ballots();
    return all;
}

bool is_ballot_position(const Position& position) {
    return std::ranges::any_of(ballot_positions(), [&](const BallotPositions& line) {
        return std::ranges::count(line, position) > 0;
    });
}

}  // namespace parlor::checkers
