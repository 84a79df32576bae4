#pragma once

#include <string>
#include <utility>

#include "engine/search/review.hpp"
#include "render/views/common/narrator.hpp"

// What a review says to the person.

namespace parlor::app {

/// The whole points of winning chance that a move gave up. They are rounded down, so that the
/// figure never reaches that of the next grade.
[[nodiscard]] int points_lost(const MoveReview& move);

/// The mover's winning chance before and after a move, in whole per cent.
[[nodiscard]] std::pair<long, long> chances_around(const MoveReview& move);

/// "?!", "?" or "??". A grade has no colour, since any would be some seat's.
[[nodiscard]] std::string grade_mark(Grade grade);

/// "Blunder: −16 points", or "Turning point: −16 points".
[[nodiscard]] std::string verdict_on(const Review& review, std::size_t ply);

/// "win 10%, draw 85%, loss 5%", for an expected result and the part of it that is a draw.
[[nodiscard]] std::string results_text(double chance, double draw);

/// What went wrong with the move at `ply` and what was better; or else how the mover stands.
[[nodiscard]] std::string remarks_on(const MoveReview& move, const Match& match, std::size_t ply,
                                     const render::Narrator& narrator, const SeatNames& names);

/// A line for each seat: its errors, or in a game with dice its luck and its choices. Any turning
/// point comes first.
[[nodiscard]] std::string summary_of(const Review& review, const Match& match,
                                     const SeatNames& names);

}  // namespace parlor::app
