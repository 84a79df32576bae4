#include "engine/checkers/tables/matrix_solver.hpp"

#include <cmath>
#include <deque>

#include "engine/checkers/tables/distances.hpp"
#include "engine/draughts/moves.hpp"

namespace parlor::checkers::endgame {
namespace {

void advance_to_the_end(RetrogradeSide& attacker, RetrogradeSide& defender,
                        const ParallelFor& parallel) {
    // Nobody knows how many passes it will take, but each has less to do than the last.
    const auto part = [&](int pass) {
        return parallel.part(1 - std::pow(0.95, pass), 1 - std::pow(0.95, pass + 1));
    };
    bool goes_on = true;
    for (int pass = 0; goes_on; pass += 2) {
        goes_on = defender.advance(attacker, part(pass));
        goes_on = attacker.advance(defender, part(pass + 1)) || goes_on;
    }
}

}  // namespace

/// A split's verdicts while they are worked out.
struct MatrixSolver::Draft {
    PositionMatrix matrix;
    RetrogradeSide attacker{matrix, RetrogradeSide::Role::Attacker};
    RetrogradeSide defender{matrix, RetrogradeSide::Role::Defender};

    Draft(const SidePlacements& movers, const SidePlacements& waiters, const ParallelFor& parallel)
        : matrix{movers, waiters, parallel} {}
};

void MatrixSolver::solve(Split split, const ParallelFor& parallel,
                         const VerdictSolver::Sink& sink) {
    const ParallelFor silent{parallel.threads, parallel.stop};
    for (const Split smaller :
         {Split{split.mover - 1, split.waiter}, Split{split.mover, split.waiter - 1}}) {
        if (smaller.mover > 0 && smaller.waiter > 0 && !solved_.contains(smaller)) {
            solve(smaller, silent, {});
        }
    }

    const std::array placements{SidePlacements{split.mover, set_},
                                SidePlacements{split.waiter, set_}};
    const std::vector<Split> turns = both_turns(split);
    // The captures take about half of the time, and the passes the rest.
    const auto part = [&](std::size_t half, std::size_t turn) {
        const double share = 0.5 / static_cast<double>(turns.size());
        const double before = share * static_cast<double>(half * turns.size() + turn);
        return parallel.part(before, before + share);
    };
    std::deque<Draft> drafts;
    for (std::size_t turn = 0; turn < turns.size(); ++turn) {
        decide_captures(drafts.emplace_back(placements.at(turn), placements.at(1 - turn), silent),
                        part(0, turn));
    }
    for (std::size_t turn = 0; turn < turns.size(); ++turn) {
        advance_to_the_end(drafts[turn].attacker, drafts[turns.size() - 1 - turn].defender,
                           part(1, turn));
    }
    for (const Split turn : turns) {
        Draft& draft = drafts.front();
        solved_[turn] = {draft.matrix.calm(), std::move(draft.attacker).failures(),
                         std::move(draft.defender).failures()};
        drafts.pop_front();
    }
    const std::vector materials = sink ? materials_of_both_turns(split) : std::vector<Material>{};
    silent.run(materials.size(),
               [&](std::size_t index) { sink(materials[index], runs_of(materials[index])); });
}

void MatrixSolver::decide_captures(Draft& draft, const ParallelFor& parallel) const {
    const auto decide = [&](const Position& position, std::size_t row, std::size_t column) {
        Verdict best = Verdict::Loss;
        for (const Route& route : legal_routes(position)) {
            best = std::max(best, opposite(verdict_of_solved(position.after(route))));
            if (best == Verdict::Win) {
                break;
            }
        }
        if (best != Verdict::Draw) {
            (best == Verdict::Win ? draft.attacker : draft.defender).decide(row, column);
        }
    };
    parallel.run(draft.matrix.forced().strips(),
                 [&](std::size_t strip) { draft.matrix.for_each_forced(strip, decide); });
}

Verdict MatrixSolver::verdict_of_solved(const Position& position) const {
    const Split split = Split::of(position);
    return split.mover == 0
               ? Verdict::Loss
               : solved_.at(split).at(placement_number(position, position.mover),
                                      placement_number(position, other(position.mover)));
}

// In the order of `number_in`.
std::string MatrixSolver::runs_of(const Material& material) const {
    const auto [mover, waiter] = material;
    const BoardRanks& ranks = ranks_under(set_);
    const VerdictMatrix& solved = solved_.at({mover.pieces(), waiter.pieces()});
    RunWriter writer;
    for (std::uint32_t our_men = 0; our_men < mover.man_ranks_on(ranks); ++our_men) {
        const std::size_t row = placement_number(mover, our_men, 0, ranks);
        for (std::uint32_t their_men = 0; their_men < waiter.man_ranks_on(ranks); ++their_men) {
            const std::size_t column = placement_number(waiter, their_men, 0, ranks);
            for (std::uint32_t our_kings = 0; our_kings < mover.king_ranks_on(ranks); ++our_kings) {
                solved.write(writer, row + our_kings, column, column + waiter.king_ranks_on(ranks));
            }
        }
    }
    return std::move(writer).finish();
}

}  // namespace parlor::checkers::endgame
