#include "engine/ludo/players.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/error.hpp"
#include "engine/core/random.hpp"
#include "engine/ludo/expectimax.hpp"
#include "engine/ludo/move_text.hpp"
#include "engine/ludo/state.hpp"

namespace parlor::ludo {
namespace {

/// Each roll multiplies the work by about twelve, so no budget reaches this.
constexpr int max_depth = 12;

struct Skill {
    int depth = 1;
    /// The percentage of its moves that it makes at random.
    int random_percent = 0;
    Evaluation evaluation = Evaluation::Heuristic;
};

constexpr std::array<Skill, max_level> levels{{{1, 90},
                                               {1, 70},
                                               {1, 50},
                                               {1, 35},
                                               {1, 20},
                                               {1, 10},
                                               {1},
                                               {2},
                                               {1, 0, Evaluation::Learned},
                                               {3, 0, Evaluation::Learned}}};

const Position& position_to_move(const Match& match) {
    const Position& position = position_of(match.state());
    if (position.must_roll()) {
        throw InputError{tr("the die must be rolled before a piece can be chosen")};
    }
    return position;
}

Decision decision_for(const Position& position, const Choice& choice, int depth,
                      const Budget& budget) {
    const double chance = std::clamp<double>(choice.chances[position.mover], 0, 1);
    return {.move = piece_move(choice.piece),
            .score = static_cast<int>(std::lround(100 * chance)),
            .win_chance = chance,
            .depth = depth,
            .nodes = budget.nodes(),
            .elapsed = budget.elapsed()};
}

/// Looks one roll further each time, and keeps the last search that it could complete.
Decision deepen(const Position& position, const Request& request, int last_depth,
                Evaluation evaluation = Evaluation::Heuristic) {
    Budget budget{request.limits, request.stop};
    Decision best = decision_for(position, best_choice(position, 0, budget, evaluation), 1, budget);
    for (int depth = 2; depth <= std::min(last_depth, max_depth); ++depth) {
        const Choice choice = best_choice(position, depth - 1, budget, evaluation);
        if (budget.exhausted()) {
            break;
        }
        best = decision_for(position, choice, depth, budget);
        if (request.on_progress) {
            request.on_progress(best);
        }
    }
    best.nodes = budget.nodes();
    best.elapsed = budget.elapsed();
    return best;
}

/// `usual` gives way to any explicit limit, except that time alone is not spent on a forced move.
int depth_for(const Position& position, const Limits& limits, int usual) {
    const bool forced = position.movable(position.die).size() == 1;
    return limits.depth.value_or(limits.is_open() || (forced && !limits.nodes) ? usual : max_depth);
}

/// Whether a search would have only one move to look at.
bool is_obvious(const Position& position) {
    Budget unlimited{{}, {}};
    return candidate_moves(position, unlimited, Evaluation::Learned).size() == 1;
}

}  // namespace

Decision HeuristicPlayer::choose(const Match& match, const Request& request) {
    return deepen(position_to_move(match), request, 1);
}

Decision ExpectimaxPlayer::choose(const Match& match, const Request& request) {
    constexpr int usual_depth = 3;
    const Position& position = position_to_move(match);
    return deepen(position, request, depth_for(position, request.limits, usual_depth));
}

Decision ComputerPlayer::choose(const Match& match, const Request& request) {
    const Position& position = position_to_move(match);
    const Limits& limits = request.limits;
    const Skill skill = levels.at(static_cast<std::size_t>(limits.level - min_level));

    Random random{request.seed};
    if (random.percent(skill.random_percent)) {
        Budget budget{limits, request.stop};
        const std::size_t piece = random.pick(position.movable(position.die));
        return decision_for(position, {piece, chances_after(position, piece, 0, budget)}, 1,
                            budget);
    }
    if (skill.evaluation == Evaluation::Learned && limits.is_open() && is_obvious(position)) {
        return deepen(position, request, 1, skill.evaluation);
    }
    // A lower level keeps to its depth whatever else is asked, since that is its strength.
    const int depth = depth_for(position, limits, skill.depth);
    return deepen(position, request,
                  limits.level < max_level ? std::min(depth, skill.depth) : depth,
                  skill.evaluation);
}

}  // namespace parlor::ludo
