#pragma once

#include "engine/draughts/position.hpp"

namespace parlor::app::training::checkers {

// The trainer works on one game's types throughout, so it uses their names unqualified.
using namespace parlor::checkers;

}  // namespace parlor::app::training::checkers
