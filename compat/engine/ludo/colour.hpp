#pragma once

#include "engine/ludo/player_color.hpp"
