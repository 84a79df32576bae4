#pragma once

#include "engine/checkers/position.hpp"
#include "engine/draughts/moves.hpp"
