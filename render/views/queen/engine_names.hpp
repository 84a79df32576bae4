#pragma once

#include "engine/queen/position.hpp"

namespace parlor::render::views::queen {

// This folder shows one game, so it uses that game's names unqualified.
using namespace parlor::queen;

}  // namespace parlor::render::views::queen
