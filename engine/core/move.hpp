#pragma once

#include <cstdint>

namespace parlor {

/// One action by a seat or by chance. Only the game that made the code can read it; its text comes
/// from the State in which it is played.
struct Move {
    std::uint64_t code = 0;

    bool operator==(const Move&) const = default;
};

}  // namespace parlor
