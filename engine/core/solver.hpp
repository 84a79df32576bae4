#pragma once

#include <cstdint>
#include <optional>

#include "engine/core/player.hpp"

namespace parlor {

enum class Verdict : std::uint8_t { Loss, Draw, Win };

/// The same result for the other side.
[[nodiscard]] constexpr Verdict opposite(Verdict verdict) {
    return static_cast<Verdict>(static_cast<int>(Verdict::Win) - static_cast<int>(verdict));
}

/// The result of best play for the mover, and a move that achieves it.
struct Proof {
    Verdict verdict = Verdict::Draw;
    Move move;
    /// The distance to the end, where that is known too.
    std::optional<std::int64_t> plies{};
};

/// Exact answers, never estimates.
class Solver {
public:
    virtual ~Solver() = default;

    /// Empty if nothing was proved within the request's limits. The game must not be over.
    [[nodiscard]] virtual std::optional<Proof> solve(const State& state,
                                                     const Request& request) const = 0;
};

}  // namespace parlor
