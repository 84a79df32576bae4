#pragma once

#include "engine/checkers/tables/retrograde.hpp"
#include "engine/core/parallel.hpp"
