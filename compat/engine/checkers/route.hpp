#pragma once

#include "engine/draughts/route.hpp"
