#include "engine/checkers/classic_player.hpp"

#include <algorithm>

#include "engine/checkers/score.hpp"
#include "engine/draughts/moves.hpp"
#include "engine/draughts/state.hpp"
#include "engine/search/budget.hpp"

namespace parlor::checkers {
namespace {

int classic_worth(const Position& position, Side side) {
    const int king = position.rules().kings_fly ? 300 : 150;
    constexpr int edge_bonus = 10;
    const SquareSet men = position.men(side);
    return man_value * men.size() + king * (position.pieces(side) - men).size() +
           edge_bonus * (men & position.geometry().edge()).size();
}

/// In the negamax form: each side maximises the negation of what the other can get.
int minimax(const Position& position, int depth, int ply, int alpha, int beta, Budget& budget) {
    const RouteList routes = legal_routes(position);
    if (routes.empty()) {
        return loss_in(ply);
    }
    if (!budget.spend() || depth == 0) {
        return classic_score(position);
    }
    for (const Route& route : routes) {
        const int score =
            -minimax(position.after(route), depth - 1, ply + 1, -beta, -alpha, budget);
        alpha = std::max(alpha, score);
        if (alpha >= beta) {
            break;  // The opponent has a better choice earlier, and will never allow this.
        }
    }
    return alpha;
}

}  // namespace

int classic_score(const Position& position) {
    return classic_worth(position, position.mover) - classic_worth(position, other(position.mover));
}

Decision ClassicPlayer::choose(const Match& match, const Request& request) {
    const Position& position = position_of(match.state());
    const Limits& limits = request.limits;
    const bool by_level = limits.is_open() || limits.level < max_level;
    const int last_depth =
        std::min(limits.depth.value_or(max_ply), by_level ? limits.level : max_ply);

    RouteList routes = legal_routes(position);
    Random{request.seed}.shuffle(routes);
    Budget budget{limits, request.stop};

    // One ply deeper at a time, so that there is an answer whenever the budget runs out.
    Decision best{.move = to_move(routes[0])};
    for (int depth = 1; depth <= last_depth && !is_decisive(best.score); ++depth) {
        Decision found{.move = best.move, .score = -infinite_score, .depth = depth};
        for (const Route& route : routes) {
            const int score = -minimax(position.after(route), depth - 1, 1, -infinite_score,
                                       -found.score, budget);
            if (score > found.score) {
                found.move = to_move(route);
                found.score = score;
            }
        }
        if (budget.exhausted()) {
            break;
        }
        best = found;
    }
    best.win_chance = win_chance_of(best.score);
    best.nodes = budget.nodes();
    best.elapsed = budget.elapsed();
    return best;
}

}  // namespace parlor::checkers
