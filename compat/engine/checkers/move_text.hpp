#pragma once

#include "engine/draughts/move_text.hpp"
