#pragma once

#include "engine/draughts/state.hpp"
