#pragma once

#include <tuple>

#include "engine/checkers/route.hpp"
#include "engine/core/released_fields.hpp"
#include "engine/draughts/position.hpp"

// A structured binding names the four fields that a Position had in version 0.1.
template <>
struct parlor::ReleasedFields<parlor::checkers::Position> {
    static constexpr auto of(auto& position) {
        return std::tie(position.black, position.white, position.kings, position.mover);
    }
};
