#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/core/match.hpp"

// An opening is a match that has begun and is not over.
namespace parlor::app {

/// How many random moves vary a game without deciding it: four, or fewer in a short game.
[[nodiscard]] int usual_opening_plies(const Match& start);

/// Random openings of `plies` moves that lead to different positions. Where those run out they grow
/// a little longer, and where that fails too there are fewer than `count`, but at least one. Asking
/// for more never changes the earlier ones.
[[nodiscard]] std::vector<Match> random_openings(const Match& start, std::size_t count, int plies,
                                                 std::uint64_t seed);

/// One opening a line, as moves that may be numbered; `#` starts a comment. A file with tags is
/// read in the game's notation instead, and each of its games is an opening, which may have its own
/// start. Throws an InputError that names the line or the game. With no `encoding`, that is
/// detected.
[[nodiscard]] std::vector<Match> read_openings(const Match& start, std::string_view bytes,
                                               std::string_view file_name,
                                               std::string_view encoding = {});

}  // namespace parlor::app
