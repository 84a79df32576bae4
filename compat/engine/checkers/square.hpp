#pragma once

#include "engine/draughts/square.hpp"
