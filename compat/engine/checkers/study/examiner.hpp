#pragma once

#include "engine/checkers/study/study_search.hpp"
