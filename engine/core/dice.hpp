#pragma once

#include <cstdint>

#include "engine/core/player.hpp"

namespace parlor {

/// Makes the moves of chance. The nth roll of a match depends only on the seed and on n, so undo
/// cannot be used to roll again, and a saved game needs to keep nothing but the seed. Computer
/// players never hold this object or its seed.
class Dice final : public Player {
public:
    explicit Dice(std::uint64_t seed) : seed_{seed} {}

    [[nodiscard]] Decision choose(const Match& match, const Request& request) override;

private:
    std::uint64_t seed_;
};

}  // namespace parlor
