#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/search/search_window.hpp"

namespace parlor {

/// What one thread's search has learned about positions. It keeps the whole hash, so a proof may
/// rest on it.
class TranspositionTable {
public:
    struct Entry {
        std::int16_t score;
        /// The game's own name for the best move.
        std::uint16_t move;
        std::int16_t depth;
        Bound bound;
    };

    /// Room for at least `entries`, at 16 bytes each.
    explicit TranspositionTable(std::size_t entries) : buckets_(std::bit_ceil((entries + 1) / 2)) {}

    [[nodiscard]] std::optional<Entry> find(std::uint64_t key) const {
        const Bucket& bucket = buckets_[index(key)];
        if (bucket.deepest.key == key) {
            return bucket.deepest.entry;
        }
        return bucket.newest.key == key ? std::optional{bucket.newest.entry} : std::nullopt;
    }

    void store(std::uint64_t key, Entry entry) {
        Bucket& bucket = buckets_[index(key)];
        const bool replaces =
            entry.depth >= bucket.deepest.entry.depth || bucket.deepest.key == key;
        (replaces ? bucket.deepest : bucket.newest) = {key, entry};
    }

private:
    struct Slot {
        std::uint64_t key = 0;
        Entry entry{};
    };

    struct alignas(2 * sizeof(Slot)) Bucket {
        Slot deepest;
        Slot newest;
    };

    [[nodiscard]] std::size_t index(std::uint64_t key) const { return key & (buckets_.size() - 1); }

    std::vector<Bucket> buckets_;
};

}  // namespace parlor
