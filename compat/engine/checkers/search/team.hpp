#pragma once

#include "engine/checkers/search/parallel_search.hpp"
