#pragma once

#include <tuple>

#include "engine/core/released_fields.hpp"
#include "engine/draughts/route.hpp"

// A structured binding names the four fields that a Route had in version 0.1.
template <>
struct parlor::ReleasedFields<parlor::checkers::Route> {
    static constexpr auto of(auto& route) {
        return std::tie(route.captured, route.directions, route.from, route.to);
    }
};

namespace parlor::checkers {
using parlor::get;
}  // namespace parlor::checkers
