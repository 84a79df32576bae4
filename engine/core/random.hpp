#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace parlor {

/// Spreads every bit of `value` over the result, one to one (the SplitMix64 finaliser).
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9ULL;
    value = (value ^ (value >> 27U)) * 0x94D049BB133111EBULL;
    return value ^ (value >> 31U);
}

/// SplitMix64. The standard library's distributions differ between platforms; this does not, so a
/// seed means the same dice and the same choices everywhere.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_{seed} {}

    /// Generator number `index` of the many unrelated ones that a seed stands for.
    [[nodiscard]] static constexpr Random stream(std::uint64_t seed, std::uint64_t index) {
        return Random{scramble(Random{seed}.next() + index)};
    }

    constexpr std::uint64_t next() {
        state_ += 0x9E3779B97F4A7C15ULL;
        return scramble(state_);
    }

    /// From 0 to `count` - 1, each exactly as likely.
    constexpr std::uint64_t below(std::uint64_t count) {
        while (true) {
            const std::uint64_t value = next();
            const std::uint64_t result = value % count;
            // The last, incomplete run of `count` values would favour the low results.
            if (value - result <= 0 - count) {
                return result;
            }
        }
    }

    /// From `low` to `high`, both included.
    constexpr int between(int low, int high) {
        return low + static_cast<int>(below(static_cast<std::uint64_t>(high - low) + 1));
    }

    constexpr bool percent(int odds) { return between(0, 99) < odds; }

    template <typename Items>
    [[nodiscard]] auto pick(const Items& items) {
        return items[below(std::size(items))];
    }

    template <typename Items>
    void shuffle(Items& items) {
        for (auto left = std::size(items); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::uint64_t state_;
};

}  // namespace parlor
