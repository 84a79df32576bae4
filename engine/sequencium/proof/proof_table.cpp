#include "engine/sequencium/proof/proof_table.hpp"

#include <algorithm>
#include <bit>

namespace parlor::sequencium {
namespace {

std::uint64_t two_to_the(int power, int largest_power) {
    return std::uint64_t{1} << static_cast<unsigned>(std::clamp(power, 0, largest_power));
}

}  // namespace

// Clearing a large table would take longer than a small proof.
ProofTable::ProofTable(int empty_cells, std::uint64_t most_bytes)
    : buckets_(static_cast<std::size_t>(std::bit_floor(std::clamp<std::uint64_t>(
          most_bytes / sizeof(Bucket), 1, two_to_the(empty_cells - 7, 40))))),
      mask_{buckets_.size() - 1},
      costly_work_{two_to_the(empty_cells / 2, 16)} {}

void ProofTable::store(ProvedResult result, std::uint64_t work) {
    auto& slots = buckets_[result.key.place & mask_].slots;
    constexpr Word low_bits = (Word{1} << check_shift) - 1;
    Word cheapest = ~Word{0};
    for (Word index = 0; index < slots.size(); ++index) {
        const Word worth = (slots[index].load(std::memory_order_relaxed) & low_bits) >> 1U;
        cheapest = std::min(cheapest, worth * slots.size() + index);
    }
    const Word word = (result.key.check & ~low_bits) |
                      static_cast<Word>(std::bit_width(work | 1U)) << 1U |
                      (result.mover_wins ? 1U : 0U);
    slots[cheapest % slots.size()].store(word, std::memory_order_relaxed);
    if (work >= costly_work_) {
        const std::scoped_lock lock{costly_mutex_};
        costly_.push_back(result);
    }
}

std::vector<ProvedResult> ProofTable::costly_results() {
    const std::scoped_lock lock{costly_mutex_};
    std::ranges::sort(costly_);
    costly_.erase(std::ranges::unique(costly_).begin(), costly_.end());
    return costly_;
}

void ProofTable::restore(const std::vector<ProvedResult>& results) {
    for (const ProvedResult& result : results) {
        store(result, costly_work_);
    }
}

}  // namespace parlor::sequencium
