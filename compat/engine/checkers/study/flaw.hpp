#pragma once

#include "engine/checkers/study/setup_check.hpp"
