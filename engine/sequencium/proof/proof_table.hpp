#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <vector>

#include "engine/search/large_pages.hpp"
#include "engine/sequencium/proof/proof_key.hpp"

namespace parlor::sequencium {

struct ProvedResult {
    ProofKey key;
    bool mover_wins = false;

    auto operator<=>(const ProvedResult&) const = default;
};

/// The results that the threads of a proof have found. An entry is one word, so they need no lock.
class ProofTable {
public:
    /// For a proof from a position with so many empty cells. A small one takes less memory.
    ProofTable(int empty_cells, std::uint64_t most_bytes);

    void prefetch(ProofKey key) const { __builtin_prefetch(&buckets_[key.place & mask_]); }

    /// Whether the mover wins, if that is known.
    [[nodiscard]] std::optional<bool> find(ProofKey key) const {
        for (const std::atomic<Word>& slot : buckets_[key.place & mask_].slots) {
            const Word word = slot.load(std::memory_order_relaxed);
            if ((word ^ key.check) >> check_shift == 0 && word != 0) {
                return (word & 1U) != 0;
            }
        }
        return std::nullopt;
    }

    /// `work` is the number of positions that the result took. The cheapest entry makes room.
    void store(ProvedResult result, std::uint64_t work);

    /// The results that took enough work to belong in a checkpoint, in order. None is ever lost.
    [[nodiscard]] std::vector<ProvedResult> costly_results();
    void restore(const std::vector<ProvedResult>& results);

private:
    /// From the top: 56 bits of the key's check, 7 for the logarithm of the work, and the result.
    using Word = std::uint64_t;
    static constexpr unsigned check_shift = 8;

    struct alignas(64) Bucket {
        std::array<std::atomic<Word>, 8> slots{};
    };

    std::vector<Bucket, LargePages<Bucket>> buckets_;
    std::uint64_t mask_;
    std::uint64_t costly_work_;
    std::mutex costly_mutex_;
    std::vector<ProvedResult> costly_;
};

}  // namespace parlor::sequencium
