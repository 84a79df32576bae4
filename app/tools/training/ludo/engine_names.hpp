#pragma once

#include "engine/ludo/position.hpp"

namespace parlor::app::training::ludo {

// The trainer works on one game's types throughout, so it uses their names unqualified.
using namespace parlor::ludo;

}  // namespace parlor::app::training::ludo
