#pragma once

#include <vector>

#include "app/puzzles/puzzle_progress.hpp"
#include "app/session/catalog_entry.hpp"
#include "app/ui/services/desk.hpp"
#include "engine/search/review.hpp"

namespace parlor::app::ui {

/// Changes the stored progress, in the background.
void change_progress(Desk& desk, const Game& game, ProgressFile::Change change);

/// Adds the mistakes and blunders that the seats in `whose` made to the game's puzzles.
void keep_mistakes(Desk& desk, const CatalogEntry& entry, const Match& match, const Review& review,
                   const std::vector<Seat>& whose);

}  // namespace parlor::app::ui
