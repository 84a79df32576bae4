#pragma once

#include "engine/ludo/byte_lane.hpp"
