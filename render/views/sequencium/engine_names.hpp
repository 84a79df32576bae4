#pragma once

#include "engine/sequencium/position.hpp"

namespace parlor::render::views::sequencium {

// This folder shows one game, so it uses that game's names unqualified.
using namespace parlor::sequencium;

}  // namespace parlor::render::views::sequencium
