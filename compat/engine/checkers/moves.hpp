#pragma once

#include "engine/draughts/moves.hpp"
