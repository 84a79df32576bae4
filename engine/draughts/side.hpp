#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "engine/core/translation.hpp"
#include "engine/draughts/square.hpp"

namespace parlor::checkers {

enum class Side : std::uint8_t { Black, White };

inline constexpr std::array all_sides{Side::Black, Side::White};

[[nodiscard]] constexpr Side other(Side side) {
    return side == Side::Black ? Side::White : Side::Black;
}

/// In English, as files have it.
[[nodiscard]] constexpr const char* name_of(Side side) {
    return side == Side::Black ? tr_later("Black") : tr_later("White");
}

/// In the person's language.
[[nodiscard]] inline std::string label_of(Side side) {
    return tr(name_of(side));
}

[[nodiscard]] constexpr bool is_forward(Side side, Direction direction) {
    return (offset_of(direction) > 0) == (side == Side::Black);
}

}  // namespace parlor::checkers
