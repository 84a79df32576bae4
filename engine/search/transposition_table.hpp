#pragma once

#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

namespace parlor {

/// What searches have learned about positions, by hash. Threads share it without locks.
class TranspositionTable {
public:
    enum class Bound : std::uint8_t { Upper, Lower, Exact };

    struct Entry {
        std::int16_t score;
        /// The game's own name for the best move.
        std::uint16_t move;
        std::int16_t depth;
        Bound bound;
        /// Set by the table.
        std::uint8_t generation = 0;

        /// Whether the score answers a search with this window.
        [[nodiscard]] bool settles(int alpha, int beta) const {
            return bound == Bound::Exact ||
                   (bound == Bound::Lower ? score >= beta : score <= alpha);
        }
    };

    /// What kind of bound a search with this window has found.
    [[nodiscard]] static Bound bound_of(int score, int alpha, int beta) {
        if (score <= alpha) {
            return Bound::Upper;
        }
        return score >= beta ? Bound::Lower : Bound::Exact;
    }

    /// Room for at least `entries`, at 16 bytes each.
    explicit TranspositionTable(std::size_t entries) : buckets_(std::bit_ceil((entries + 1) / 2)) {}

    /// Lets the next search overwrite the deep entries of earlier ones.
    void begin_search() { ++generation_; }

    void prefetch(std::uint64_t key) const { __builtin_prefetch(&buckets_[index(key)]); }

    [[nodiscard]] std::optional<Entry> find(std::uint64_t key) const {
        const Bucket& bucket = buckets_[index(key)];
        const auto deep = bucket.deepest.read(key);
        return deep ? deep : bucket.newest.read(key);
    }

    void store(std::uint64_t key, Entry entry) {
        entry.generation = generation_;
        Bucket& bucket = buckets_[index(key)];
        const auto held = std::bit_cast<Entry>(bucket.deepest.data.load(relaxed));
        const bool replaces =
            entry.depth >= held.depth || held.generation != generation_ || bucket.deepest.read(key);
        (replaces ? bucket.deepest : bucket.newest).write(key, entry);
    }

private:
    static constexpr auto relaxed = std::memory_order_relaxed;

    /// The key is stored XORed with the data, so a slot torn by two writers matches no key.
    struct Slot {
        std::atomic<std::uint64_t> check{0};
        std::atomic<std::uint64_t> data{0};

        [[nodiscard]] std::optional<Entry> read(std::uint64_t key) const {
            const std::uint64_t bits = data.load(relaxed);
            if ((check.load(relaxed) ^ bits) != key) {
                return std::nullopt;
            }
            return std::bit_cast<Entry>(bits);
        }

        void write(std::uint64_t key, Entry entry) {
            const auto bits = std::bit_cast<std::uint64_t>(entry);
            check.store(key ^ bits, relaxed);
            data.store(bits, relaxed);
        }
    };

    struct alignas(2 * sizeof(Slot)) Bucket {
        Slot deepest;
        Slot newest;
    };

    [[nodiscard]] std::size_t index(std::uint64_t key) const { return key & (buckets_.size() - 1); }

    std::vector<Bucket> buckets_;
    std::uint8_t generation_ = 0;
};

}  // namespace parlor
