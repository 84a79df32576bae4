#pragma once

#include <span>
#include <string_view>

#include "engine/core/options.hpp"
#include "engine/core/player.hpp"

namespace parlor::app {

/// Reads words of the form key=value. Throws InputError for any other word, or a repeated key.
[[nodiscard]] Options read_pairs(std::span<const std::string_view> pairs);

/// Reads ms, depth, nodes, level, threads, book and tables. Throws InputError for another key.
[[nodiscard]] Limits read_limits(const Options& pairs);

}  // namespace parlor::app
