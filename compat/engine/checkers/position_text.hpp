#pragma once

#include "engine/checkers/position.hpp"
#include "engine/draughts/position_text.hpp"
