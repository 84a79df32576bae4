#pragma once

#include "engine/checkers/search/shared_state.hpp"
