#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/checkers/search/node.hpp"
#include "engine/search/budget.hpp"
#include "engine/search/large_pages.hpp"
#include "engine/search/search_window.hpp"

namespace parlor::checkers {

/// The search's transposition table. Waiting for memory is a search's largest cost, so an entry is
/// a single word, which also lets threads share it without locks. The price is a short key: about
/// one look-up in four million finds another position's entry, so no proof may rest on it.
class SearchTable {
public:
    struct Entry {
        std::int16_t score;
        MoveKey move;
        std::uint8_t depth;
        Bound bound;
    };

    /// No search reaches this depth. An entry that has it is taken as it is, even on the main line.
    static constexpr std::uint8_t settled_depth = UINT8_MAX;

    /// Room for at least `entries`, at 8 bytes each.
    explicit SearchTable(std::size_t entries)
        : buckets_(std::bit_ceil((entries + slots_a_bucket - 1) / slots_a_bucket)),
          mask_{buckets_.size() - 1} {}

    [[nodiscard]] std::size_t capacity() const { return (mask_ + 1) * slots_a_bucket; }

    /// Grows to at most `entries`, and loses some of what it holds. Clearing a large table takes
    /// long, so it stops when `budget` is used up, and a later call goes on from there.
    void grow_towards(std::size_t entries, Budget& budget) {
        constexpr std::size_t buckets_a_step = 1U << 16U;
        const std::size_t wanted = std::bit_floor(entries / slots_a_bucket);
        buckets_.reserve(wanted);
        for (budget.check(); buckets_.size() < wanted && !budget.exhausted(); budget.check()) {
            buckets_.resize(std::min(buckets_.size() + buckets_a_step, wanted));
        }
        mask_ = std::bit_floor(buckets_.size()) - 1;
    }

    /// Lets the next search overwrite the deep entries of earlier ones.
    void begin_search() { generation_ = (generation_ + 1) % generation_count; }

    void prefetch(std::uint64_t hash) const { __builtin_prefetch(&buckets_[hash & mask_]); }

    [[nodiscard]] std::optional<Entry> find(std::uint64_t hash) const {
        Word found = 0;
        for (const std::atomic<Word>& slot : buckets_[hash & mask_].slots) {
            const Word word = slot.load(std::memory_order_relaxed);
            found = holds(word, hash) ? word : found;
        }
        if (found == 0) {
            return std::nullopt;
        }
        return Entry{static_cast<std::int16_t>(found), static_cast<MoveKey>(found >> 16U),
                     depth_in(found), static_cast<Bound>(found >> 32U & 3U)};
    }

    /// Replaces the position's own entry, or else the stalest and shallowest in its bucket.
    void store(std::uint64_t hash, Entry entry) {
        auto& slots = buckets_[hash & mask_].slots;
        Word cheapest = ~Word{0};
        for (Word index = 0; index < slots_a_bucket; ++index) {
            const Word word = slots[index].load(std::memory_order_relaxed);
            const Word freshness = (word >> 34U) % generation_count == generation_ ? 8 : 1;
            const Word worth = static_cast<Word>(!holds(word, hash)) * (depth_in(word) + freshness);
            cheapest = std::min(cheapest, worth * slots_a_bucket + index);
        }
        const Word word = (hash >> key_shift << key_shift) | generation_ << 34U |
                          static_cast<Word>(entry.bound) << 32U | Word{entry.depth} << 24U |
                          Word{entry.move} << 16U | static_cast<std::uint16_t>(entry.score);
        slots[cheapest % slots_a_bucket].store(word, std::memory_order_relaxed);
    }

private:
    /// From the top: 24 bits of key, 6 of generation, 2 of bound, 8 of depth, 8 of move, 16 of
    /// score.
    using Word = std::uint64_t;

    static constexpr unsigned key_shift = 40;
    static constexpr Word generation_count = 64;
    static constexpr std::size_t slots_a_bucket = 4;

    struct alignas(slots_a_bucket * sizeof(Word)) Bucket {
        std::array<std::atomic<Word>, slots_a_bucket> slots{};

        Bucket() = default;
        /// A vector can grow only if its items can be copied.
        Bucket(const Bucket& other) {
            for (std::size_t index = 0; index < slots_a_bucket; ++index) {
                slots[index].store(other.slots[index].load(), std::memory_order_relaxed);
            }
        }
        Bucket& operator=(const Bucket&) = delete;
        ~Bucket() = default;
    };

    static bool holds(Word word, std::uint64_t hash) { return (word ^ hash) >> key_shift == 0; }
    static std::uint8_t depth_in(Word word) { return static_cast<std::uint8_t>(word >> 24U); }

    std::vector<Bucket, LargePages<Bucket>> buckets_;
    std::size_t mask_;
    Word generation_ = 0;
};

}  // namespace parlor::checkers
