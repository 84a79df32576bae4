#pragma once

#include <vector>

#include "app/catalog.hpp"
#include "app/storage/puzzle_progress.hpp"
#include "app/window/desk.hpp"
#include "engine/search/review.hpp"

namespace parlor {

/// Changes the stored progress, in the background.
void change_progress(Desk& desk, const Game& game, ProgressFile::Change change);

/// Adds the mistakes and blunders that the seats in `whose` made to the game's puzzles.
void keep_mistakes(Desk& desk, const CatalogEntry& entry, const Match& match, const Review& review,
                   const std::vector<Seat>& whose);

}  // namespace parlor
