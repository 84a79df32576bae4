#pragma once

#include "engine/search/search_window.hpp"
