#pragma once

#include "engine/ludo/position.hpp"

namespace parlor::app::python {

// The module plays only Ludo, so it uses that game's names unqualified.
using namespace parlor::ludo;
// Otherwise the app's own Setup would hide this one.
using parlor::ludo::Setup;

}  // namespace parlor::app::python
