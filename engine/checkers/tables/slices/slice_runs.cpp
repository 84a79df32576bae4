#include "engine/checkers/tables/slices/slice_runs.hpp"

#include "engine/checkers/tables/run_table.hpp"

namespace parlor::checkers::endgame {
namespace {

template <typename Matrix>
auto block_of(Matrix& matrix, std::size_t block) {
    constexpr std::size_t block_lanes = block_bits / lane_bits;
    const auto rest = matrix.lanes().subspan(block * block_lanes);
    return rest.first(std::min(rest.size(), block_lanes));
}

/// Clears the calm bits of `failures` that lie outside the stretches between `edges`.
void keep_between(std::span<Lane> failures, std::span<const Lane> calm,
                  const std::vector<Word>& edges) {
    Word inside = 0;
    for (std::size_t at = 0; at < failures.size() * lane_words; ++at) {
        // Each bit becomes the parity of the edges up to it.
        Word word = edges[at];
        for (std::size_t shift = 1; shift < word_bits; shift *= 2) {
            word ^= word << shift;
        }
        word ^= inside;
        inside = 0 - (word >> (word_bits - 1));
        failures[at / lane_words].words[at % lane_words] &=
            word | ~calm[at / lane_words].words[at % lane_words];
    }
}

}  // namespace

std::string runs_of_block(const SliceDraft& draft, std::size_t block) {
    const auto calm = block_of(draft.calm, block);
    const auto not_won = block_of(draft.verdicts.not_won, block);
    const auto lost = block_of(draft.verdicts.lost, block);
    RunWriter writer;
    for (std::size_t lane = 0; lane < calm.size(); ++lane) {
        for (std::size_t word = 0; word < lane_words; ++word) {
            writer.add(calm[lane].words[word], not_won[lane].words[word], lost[lane].words[word],
                       word_bits);
        }
    }
    return std::move(writer).finish();
}

void apply_runs(SliceDraft& draft, std::size_t block, std::string_view runs) {
    const auto calm = block_of(draft.calm, block);
    std::vector<Word> not_won_edges(calm.size() * lane_words);
    std::vector<Word> lost_edges(not_won_edges.size());
    std::size_t start = 0;
    Verdict last = Verdict::Win;
    for (const char code : runs) {
        const auto [verdict, length] = run_of(code);
        const auto edge = [&](Verdict kind) {
            return static_cast<Word>((verdict == kind) != (last == kind)) << (start % word_bits);
        };
        not_won_edges[start / word_bits] |= edge(Verdict::Win);
        lost_edges[start / word_bits] |= edge(Verdict::Loss);
        last = verdict;
        start += length;
    }
    keep_between(block_of(draft.verdicts.not_won, block), calm, not_won_edges);
    keep_between(block_of(draft.verdicts.lost, block), calm, lost_edges);
}

}  // namespace parlor::checkers::endgame
