#pragma once

#include "engine/checkers/tables/draw_rule_search.hpp"
