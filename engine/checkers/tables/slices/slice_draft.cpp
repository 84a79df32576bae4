#include "engine/checkers/tables/slices/slice_draft.hpp"

#include "engine/search/vectorised.hpp"

namespace parlor::checkers::endgame {
namespace {

/// Which placements of a strip could jump a piece on each square, in each direction.
class StripThreats {
public:
    explicit StripThreats(const StripSquares& squares) {
        for (const Direction direction : all_directions) {
            const auto& able = is_forward(Side::Black, direction) ? squares.pieces : squares.kings;
            const SquareSet all = ~SquareSet{};
            for (const Square over : all.shifted(direction) & all.shifted(reversed(direction))) {
                threats_[static_cast<std::size_t>(over)][static_cast<std::size_t>(direction)] =
                    able[static_cast<std::size_t>(over + reversed(direction))] -
                    squares.on(over + direction);
            }
        }
    }

    [[nodiscard]] Lane against(SquareSet enemy) const {
        Lane found{};
        for (const Direction direction : all_directions) {
            for (const Square over : enemy - enemy.shifted(reversed(direction))) {
                found |=
                    threats_[static_cast<std::size_t>(over)][static_cast<std::size_t>(direction)];
            }
        }
        return found;
    }

private:
    std::array<std::array<Lane, all_directions.size()>, square_bits> threats_{};
};

/// The placements that are left of the enemy, of those in a strip, against which a jump is a move.
Lane allowing(const LayerJump& jump, const StripSquares& enemy) {
    Lane barred{};
    for (const Square landing : jump.landings) {
        barred |= enemy.on(landing);
    }
    for_each_bit(Word{jump.onward}, [&](std::size_t bit) {
        const Square over = jump.landings.back() + all_directions[bit];
        barred |= enemy.on(over) - enemy.on(over + all_directions[bit]);
    });
    return ~barred;
}

/// Some jumps over the same squares, against one strip of what they leave of the enemy.
struct JumpTrial {
    const std::vector<LayerJump>& jumps;
    const Remainders& remainders;
    const StripSquares& enemy;

    /// A strip of each matrix of the replies, and of the draft.
    struct Strips {
        const Lane* reply_lost;
        const Lane* reply_not_won;
        Lane* not_won;
        Lane* lost;
    };

    /// Whether it finds so few positions that a transposition would cost more.
    [[nodiscard]] bool is_sparse() const {
        constexpr std::size_t bits_for_a_tile = 2500;
        std::size_t columns = 0;
        for (const Word word : remainders.columns.words) {
            columns += static_cast<std::size_t>(std::popcount(word));
        }
        return columns * jumps.size() < bits_for_a_tile;
    }

    void run_bit_by_bit(const Strips& strips) const {
        for (const LayerJump& jump : jumps) {
            const Lane& reply_lost = strips.reply_lost[jump.step.target];
            const Lane holding =
                allowing(jump, enemy) & remainders.columns & strips.reply_not_won[jump.step.target];
            const std::size_t word = jump.step.column / word_bits;
            const std::size_t bit = jump.step.column % word_bits;
            for_each_bit(holding, [&](std::size_t column) {
                const Word wins = reply_lost.has(column) ? 1 : 0;
                strips.not_won[remainders.origins[column]].words[word] &= ~(wins << bit);
                strips.lost[remainders.origins[column]].words[word] &= ~(Word{1} << bit);
            });
        }
    }

    void run_by_tiles(const Strips& strips) const {
        Tile winning{};
        Tile holding{};
        for (const LayerJump& jump : jumps) {
            const Lane allowed = allowing(jump, enemy);
            winning[jump.step.column] |= allowed & strips.reply_lost[jump.step.target];
            holding[jump.step.column] |= allowed & strips.reply_not_won[jump.step.target];
        }
        transpose(winning);
        transpose(holding);
        for_each_bit(remainders.columns, [&](std::size_t column) {
            strips.not_won[remainders.origins[column]] -= winning[column];
            strips.lost[remainders.origins[column]] -= holding[column];
        });
    }
};

}  // namespace

SliceDraft::SliceDraft(const LayerJumps& mover, const LayerLosses& waiter,
                       const ParallelFor& parallel)
    : calm{waiter.placements.size(), mover.squares.size() * lane_bits},
      verdicts{{calm.rows(), calm.strips() * lane_bits}, {calm.rows(), calm.strips() * lane_bits}} {
    parallel.run(calm.strips(), [&](std::size_t strip) {
        vectorised([&] {
            const StripSquares& squares = mover.squares[strip];
            const StripThreats threats{squares};
            for (std::size_t row = 0; const SidePlacement& enemy : waiter.placements) {
                Lane fitting = enemy.is_possible() ? squares.possible : Lane{};
                for (const Square square : enemy.pieces()) {
                    fitting -= squares.on(square);
                }
                verdicts.not_won.strip(strip)[row] = fitting;
                verdicts.lost.strip(strip)[row] = fitting;
                calm.strip(strip)[row++] = fitting - threats.against(enemy.pieces());
            }
        });
    });
}

void SliceDraft::try_captures(const StripJumps& jumps, const LayerLosses::Smaller& left,
                              const SliceVerdicts& replies, const ParallelFor& parallel) {
    parallel.run(calm.strips(), [&](std::size_t strip) {
        for (const auto& [captured, list] : jumps[strip]) {
            const auto found = left.remainders.find(captured);
            if (found == left.remainders.end()) {
                continue;
            }
            for (const Remainders& remainders : found->second) {
                const JumpTrial trial{list, remainders, left.squares.at(remainders.strip)};
                const JumpTrial::Strips strips{
                    replies.lost.strip(remainders.strip), replies.not_won.strip(remainders.strip),
                    verdicts.not_won.strip(strip), verdicts.lost.strip(strip)};
                vectorised([&] {
                    trial.is_sparse() ? trial.run_bit_by_bit(strips) : trial.run_by_tiles(strips);
                });
            }
        }
    });
}

void SliceDraft::try_steps(const StripSteps& steps, const SliceVerdicts& replies,
                           const ParallelFor& parallel) {
    const auto clear = [&](LaneMatrix& failures, const LaneMatrix& targets, std::size_t strip) {
        Tile reached;
        for (std::size_t tile = 0; tile < targets.strips(); ++tile) {
            gather(reached, steps[strip], targets.strip(tile));
            transpose(reached);
            for (std::size_t row = tile * lane_bits; const Lane& lane : reached) {
                failures.strip(strip)[row] -= lane & calm.strip(strip)[row];
                ++row;
            }
        }
    };
    parallel.run(calm.strips(), [&](std::size_t strip) {
        if (!steps[strip].empty()) {
            vectorised([&] {
                clear(verdicts.not_won, replies.lost, strip);
                clear(verdicts.lost, replies.not_won, strip);
            });
        }
    });
}

}  // namespace parlor::checkers::endgame
