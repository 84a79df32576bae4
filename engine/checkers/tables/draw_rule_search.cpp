#include "engine/checkers/tables/draw_rule_search.hpp"

#include <algorithm>

#include "engine/checkers/tables/distances.hpp"
#include "engine/draughts/state.hpp"

namespace parlor::checkers::endgame {

MeasuredMoves moves_by_distance(const Position& position) {
    const bool wins = verdict_of(distance_to_end(position)) == Verdict::Win;
    MeasuredMoves moves;
    for (const Route& route : legal_routes(position)) {
        const std::optional<int> rest = distance_to_end(position.after(route));
        if (rest && verdict_of(rest) == (wins ? Verdict::Loss : Verdict::Win)) {
            moves.push_back({route, *rest});
        }
    }
    std::ranges::sort(moves, {}, [&](const MeasuredMove& move) {
        return std::pair{wins ? move.plies : -move.plies, move.route.from};
    });
    return moves;
}

DrawRuleSearch::DrawRuleSearch(const Match& match, Budget& budget)
    : budget_{&budget},
      root_{position_of(match.state())},
      whole_allowance_{2 * root_.rules().no_progress_moves},
      root_allowance_{whole_allowance_ - static_cast<int>(match.reversible_plies())},
      nearest_repetition_{std::numeric_limits<int>::max()} {
    if (root_allowance_ <= 0) {
        // The match has gone on past the rule, so it does not apply it.
        root_allowance_ = whole_allowance_;
    }
    // A line that makes progress passes no position twice, so only the past can make a repetition.
    std::unordered_map<Position, int, Hash> visits;
    for (std::size_t ply = match.ply() - match.reversible_plies(); ply <= match.ply(); ++ply) {
        const Position& position = position_of(*match.state_at(ply));
        const std::optional<int> distance = distance_to_end(position);
        if (++visits[position] == root_.rules().repetitions - 1 && distance) {
            known_[position].too_few = whole_allowance_;
            nearest_repetition_ = std::min(nearest_repetition_, *distance);
        }
    }
}

bool DrawRuleSearch::wins_in_time_after(const Position& position, const MeasuredMove& move,
                                        int allowance) {
    return wins_in_time(position.after(move.route), move.plies,
                        position.is_reversible(move.route) ? allowance - 1 : whole_allowance_);
}

bool DrawRuleSearch::wins_in_time(const Position& position, int distance, int allowance) {
    if (distance <= allowance && distance < nearest_repetition_) {
        return true;
    }
    Allowances& known = known_[position];
    if (allowance <= known.too_few || allowance >= known.enough || !budget_->spend()) {
        return allowance >= known.enough;
    }
    // The winner needs one move that is in time, and the loser one that is not.
    const bool winner_moves = verdict_of(distance) == Verdict::Win;
    const bool found = std::ranges::any_of(moves_by_distance(position), [&](const auto& move) {
        return wins_in_time_after(position, move, allowance) == winner_moves;
    });
    if (found == winner_moves) {
        known.enough = std::min(known.enough, allowance);
        return true;
    }
    known.too_few = std::max(known.too_few, allowance);
    return false;
}

}  // namespace parlor::checkers::endgame
