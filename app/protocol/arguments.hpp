#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "app/players/resources.hpp"
#include "app/players/time_manager.hpp"
#include "engine/core/options.hpp"
#include "engine/core/player.hpp"

namespace parlor::app {

// The largest limits that a protocol takes.
inline constexpr Milliseconds longest_search = std::chrono::weeks{1};
inline constexpr std::int64_t most_search_nodes = 1'000'000'000'000'000;
inline constexpr int deepest_search = 127;
inline constexpr int most_moves_to_go = 100'000;

/// Reads words of the form key=value. Throws InputError for any other word, or a repeated key.
[[nodiscard]] Options read_pairs(std::span<const std::string_view> pairs);

/// Reads ms, depth, nodes, level, threads, book and tables. Throws InputError for another key.
[[nodiscard]] Limits read_limits(const Options& pairs);

// Each of these removes the keys that it reads, and leaves the rest for `read_limits`.

/// Reads level=max, with its threads and memory. Empty for any other level.
[[nodiscard]] std::optional<Resources> take_maximum(Options& pairs);
/// Reads clock, inc and togo. Empty if there is no clock.
[[nodiscard]] std::optional<ClockReading> take_clock(Options& pairs);
/// Reads a key that is on or off. It is off by default.
[[nodiscard]] bool take_switch(Options& pairs, const std::string& key);

/// Like `read_integer`, for a number that may have a fraction.
[[nodiscard]] double read_decimal(std::string_view text, std::string_view what, double min,
                                  double max);

}  // namespace parlor::app
