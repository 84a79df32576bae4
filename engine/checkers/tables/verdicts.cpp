#include "engine/checkers/tables/verdicts.hpp"

#include <algorithm>

#include "engine/checkers/tables/slices/slice_solver.hpp"
#include "engine/checkers/tables/verdict_matrix.hpp"

namespace parlor::checkers::endgame {
namespace {

/// The same bits with a row for each of the mover's placements, up to `rows` and `columns`.
BitMatrix by_mover(const LaneMatrix& matrix, std::size_t rows, std::size_t columns) {
    BitMatrix turned{rows, columns};
    Tile tile;
    for (std::size_t top = 0; top < rows; top += lane_bits) {
        for (std::size_t left = 0; left < columns; left += lane_bits) {
            std::copy_n(matrix.strip(top / lane_bits) + left, lane_bits, tile.begin());
            transpose(tile);
            for (std::size_t word = 0; word < lane_words && left + word * word_bits < columns;
                 ++word) {
                const std::span<Word> strip = turned.strip(left / word_bits + word);
                for (std::size_t row = top; row < std::min(rows, top + lane_bits); ++row) {
                    strip[row] = tile[row - top].words[word];
                }
            }
        }
    }
    return turned;
}

/// A solved slice, in the order in which a material's file wants it.
VerdictMatrix turned_slice(const Slice& slice, const SliceDraft& draft) {
    // A single piece uses only the start of its layer.
    const auto used = [](const Layer& layer) {
        return layer.counts().pieces() == 1 ? std::size_t{square_count} : layer.size();
    };
    const auto turn = [&](const LaneMatrix& matrix) {
        return by_mover(matrix, used(slice.mover), used(slice.waiter));
    };
    return {turn(draft.calm), turn(draft.verdicts.not_won), turn(draft.verdicts.lost)};
}

/// A material's slices, by the rows that the mover's men have advanced, and then the waiter's.
using TurnedSlices = std::map<int, std::map<int, VerdictMatrix>>;

/// In the order of `number_in`.
std::string runs_of(const Material& material, const TurnedSlices& slices) {
    const auto [mover, waiter] = material;
    RunWriter writer;
    for (std::uint32_t our_men = 0; our_men < mover.man_ranks(); ++our_men) {
        const LayerPlace ours = place_of(mover, our_men, 0);
        const auto& by_waiter = slices.at(ours.layer.rows_advanced);
        for (std::uint32_t their_men = 0; their_men < waiter.man_ranks(); ++their_men) {
            const LayerPlace theirs = place_of(waiter, their_men, 0);
            const VerdictMatrix& slice = by_waiter.at(theirs.layer.rows_advanced);
            for (std::uint32_t our_kings = 0; our_kings < mover.king_ranks(); ++our_kings) {
                slice.write(writer, ours.number + our_kings, theirs.number,
                            theirs.number + waiter.king_ranks());
            }
        }
    }
    return std::move(writer).finish();
}

}  // namespace

VerdictSolver::VerdictSolver(int /*built_in_pieces*/)
    : slices_{std::make_shared<SliceSolver>(SliceSolver::Storage{})} {}

void VerdictSolver::solve(Split split, const ParallelFor& parallel, const Sink& sink) {
    const double after_solving = sink ? 0.5 : 1;
    slices_->solve(split, parallel.part(0, after_solving));
    const std::vector materials = sink ? materials_of_both_turns(split) : std::vector<Material>{};
    // One material at a time bounds the memory.
    ParallelFor in_turn = parallel.part(after_solving, 1);
    in_turn.threads = 1;
    in_turn.run(materials.size(), [&](std::size_t index) {
        const Material& material = materials[index];
        TurnedSlices slices;
        for (const Layer& mover : layers_of(material.mover)) {
            for (const Layer& waiter : layers_of(material.waiter)) {
                const Slice slice{mover, waiter};
                slices[mover.rows_advanced][waiter.rows_advanced] =
                    turned_slice(slice, slices_->load(slice, {parallel.threads, parallel.stop}));
            }
        }
        sink(material, runs_of(material, slices));
    });
}

}  // namespace parlor::checkers::endgame
