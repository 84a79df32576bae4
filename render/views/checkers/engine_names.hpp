#pragma once

#include "engine/draughts/position.hpp"

namespace parlor::render::views::checkers {

// This folder shows one game, so it uses that game's names unqualified.
using namespace parlor::checkers;

}  // namespace parlor::render::views::checkers
