#pragma once

#include "engine/draughts/position_text.hpp"
