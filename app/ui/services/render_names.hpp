#pragma once

#include "render/canvas/geometry.hpp"

namespace parlor::app::ui {

// Nearly every line of the window's code draws or lays out, so it uses render's names unqualified.
using namespace render;

}  // namespace parlor::app::ui
