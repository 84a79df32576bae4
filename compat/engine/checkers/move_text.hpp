#pragma once

#include "engine/checkers/position.hpp"
#include "engine/draughts/move_text.hpp"
