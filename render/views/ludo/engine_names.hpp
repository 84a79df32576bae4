#pragma once

#include "engine/ludo/position.hpp"

namespace parlor::render::views::ludo {

// This folder shows one game, so it uses that game's names unqualified.
using namespace parlor::ludo;

}  // namespace parlor::render::views::ludo
