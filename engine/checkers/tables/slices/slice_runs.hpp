#pragma once

#include <string>
#include <string_view>

#include "engine/checkers/tables/slices/slice_draft.hpp"

// A slice is stored in blocks of run-length code, each of which can be read alone. The code leaves
// out the positions in which the mover must capture.
namespace parlor::checkers::endgame {

/// A block has this many of a slice's bits, or all that are left.
inline constexpr std::size_t block_bits = std::size_t{1} << 20U;

[[nodiscard]] inline std::size_t block_count(const Slice& slice) {
    return (slice.size() + block_bits - 1) / block_bits;
}

[[nodiscard]] inline std::uint32_t block_size(const Slice& slice, std::size_t block) {
    return static_cast<std::uint32_t>(std::min(block_bits, slice.size() - block * block_bits));
}

[[nodiscard]] std::string runs_of_block(const SliceDraft& draft, std::size_t block);

/// Gives the calm positions of a block their stored verdicts. The runs must cover it exactly.
void apply_runs(SliceDraft& draft, std::size_t block, std::string_view runs);

}  // namespace parlor::checkers::endgame
