#pragma once

#include <cstdint>

namespace parlor {

/// Whether the true score is at most, at least or exactly what a search returned.
enum class Bound : std::uint8_t { Upper, Lower, Exact };

/// The scores between which a search must be exact.
struct SearchWindow {
    int alpha;
    int beta;

    [[nodiscard]] constexpr SearchWindow negated() const { return {-beta, -alpha}; }
    /// Asks only whether a move beats alpha, which is much cheaper than its score.
    [[nodiscard]] constexpr SearchWindow null() const { return {alpha, alpha + 1}; }
    [[nodiscard]] constexpr bool is_null() const { return beta == alpha + 1; }

    [[nodiscard]] constexpr Bound bound_on(int score) const {
        if (score <= alpha) {
            return Bound::Upper;
        }
        return score >= beta ? Bound::Lower : Bound::Exact;
    }

    [[nodiscard]] constexpr bool is_settled_by(int score, Bound bound) const {
        return bound == Bound::Exact || bound == bound_on(score);
    }
};

// The names of version 0.1.
using Window [[deprecated("use SearchWindow")]] = SearchWindow;

}  // namespace parlor
