#include "engine/checkers/tables/verdicts.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

#include "engine/checkers/tables/distances.hpp"
#include "engine/checkers/tables/run_table.hpp"
#include "engine/draughts/moves.hpp"

namespace parlor::checkers::endgame {
namespace {

/// How much of a split's time has gone at the end of each phase but the last, which is the coding.
constexpr double after_sorting = 0.05;
constexpr double after_captures = 0.5;
constexpr double after_steps = 0.9;

void advance_to_the_end(RetrogradeSide& attacker, RetrogradeSide& defender,
                        const ParallelFor& parallel) {
    // Nobody knows how many passes it will take, but each has less to do than the last.
    const auto done_by = [](int pass) { return 1 - std::pow(0.98, pass); };
    bool goes_on = true;
    for (int pass = 0; goes_on; pass += 2) {
        goes_on = defender.advance(attacker, parallel.part(done_by(pass), done_by(pass + 1)));
        goes_on = attacker.advance(defender, parallel.part(done_by(pass + 1), done_by(pass + 2))) ||
                  goes_on;
    }
}

}  // namespace

/// A split's verdicts while they are worked out.
struct VerdictSolver::Draft {
    Split split;
    PositionMatrix matrix;
    RetrogradeSide attacker{matrix, RetrogradeSide::Role::Attacker};
    RetrogradeSide defender{matrix, RetrogradeSide::Role::Defender};

    Draft(Split its_split, const std::map<int, SidePlacements>& placements,
          const ParallelFor& parallel)
        : split{its_split},
          matrix{placements.at(split.mover), placements.at(split.waiter), parallel} {}
};

void VerdictSolver::solve(Split split, const ParallelFor& parallel, const Sink& sink) {
    std::map<int, SidePlacements> placements;
    placements.try_emplace(split.mover, split.mover);
    placements.try_emplace(split.waiter, split.waiter);

    const std::vector<Split> turns = both_turns(split);
    const auto parallel_for = [&](std::size_t turn, double from, double to) {
        const double share = 1 / static_cast<double>(turns.size());
        const double before = share * static_cast<double>(turn);
        return parallel.part(from, to).part(before, before + share);
    };
    std::deque<Draft> drafts;
    for (std::size_t turn = 0; turn < turns.size(); ++turn) {
        drafts.emplace_back(turns[turn], placements, parallel_for(turn, 0, after_sorting));
    }
    for (std::size_t turn = 0; turn < turns.size(); ++turn) {
        decide_captures(drafts[turn], parallel_for(turn, after_sorting, after_captures));
    }
    for (std::size_t turn = 0; turn < turns.size(); ++turn) {
        advance_to_the_end(drafts[turn].attacker, drafts[turns.size() - 1 - turn].defender,
                           parallel_for(turn, after_captures, after_steps));
    }
    for (std::size_t turn = 0; turn < turns.size(); ++turn) {
        Draft& draft = drafts[turn];
        Solved solved{std::move(draft.attacker).failures(), std::move(draft.defender).failures()};
        if (sink) {
            const std::vector<Material> materials = materials_of(draft.split);
            parallel_for(turn, after_steps, 1).run(materials.size(), [&](std::size_t index) {
                sink(materials[index], coded(materials[index], solved, draft.matrix.calm()));
            });
        }
        if (split.pieces() < most_table_pieces) {
            solved_[draft.split] = std::move(solved);
        }
    }
}

Verdict VerdictSolver::verdict_in_smaller(const Position& position) const {
    const Split split = Split::of(position);
    if (split.mover == 0 || split.pieces() <= built_in_pieces_) {
        return verdict_of(distance_to_end(position));
    }
    const Solved& solved = solved_.at(split);
    const std::size_t row = placement_number(position, position.mover);
    const std::size_t column = placement_number(position, other(position.mover));
    if (solved.lost.at(row, column)) {
        return Verdict::Loss;
    }
    return solved.not_won.at(row, column) ? Verdict::Draw : Verdict::Win;
}

void VerdictSolver::decide_captures(Draft& draft, const ParallelFor& parallel) const {
    const auto decide = [&](const Position& position, std::size_t row, std::size_t column) {
        Verdict best = Verdict::Loss;
        for (const Route& route : legal_routes(position)) {
            best = std::max(best, opposite(verdict_in_smaller(position.after(route))));
        }
        if (best != Verdict::Draw) {
            (best == Verdict::Win ? draft.attacker : draft.defender).decide(row, column);
        }
    };
    parallel.run(draft.matrix.forced().strips(),
                 [&](std::size_t strip) { draft.matrix.for_each_forced(strip, decide); });
}

std::string VerdictSolver::coded(const Material& material, const Solved& solved,
                                 const BitMatrix& needed) {
    const auto [mover, waiter] = material;
    RunWriter writer;
    const auto add = [&](std::size_t row, std::size_t column, std::size_t end) {
        while (column < end) {
            const std::size_t count = std::min(end - column, word_bits - column % word_bits);
            writer.add(needed.bits_from(row, column), solved.not_won.bits_from(row, column),
                       solved.lost.bits_from(row, column), count);
            column += count;
        }
    };
    // In the order of `number_in`.
    for (std::uint32_t our_men = 0; our_men < mover.man_ranks(); ++our_men) {
        for (std::uint32_t their_men = 0; their_men < waiter.man_ranks(); ++their_men) {
            const std::size_t column = placement_number(waiter, their_men, 0);
            for (std::uint32_t our_kings = 0; our_kings < mover.king_ranks(); ++our_kings) {
                add(placement_number(mover, our_men, our_kings), column,
                    column + waiter.king_ranks());
            }
        }
    }
    return std::move(writer).finish();
}

}  // namespace parlor::checkers::endgame
