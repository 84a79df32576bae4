#pragma once

#include "engine/checkers/tables/placements.hpp"
