#pragma once

#include "engine/draughts/position.hpp"
