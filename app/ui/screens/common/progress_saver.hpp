#pragma once

#include <vector>

#include "app/puzzles/puzzle_progress.hpp"
#include "app/storage/io_queue.hpp"
#include "engine/search/review.hpp"

namespace parlor::app::ui {

/// Reads the progress in puzzles, and changes it in the background.
class ProgressSaver {
public:
    ProgressSaver(IoQueue& io, std::filesystem::path data_folder)
        : io_{io}, data_folder_{std::move(data_folder)} {}

    /// Waits for the changes that are still being written.
    [[nodiscard]] PuzzleProgress load(const GameKind& kind, const Warn& warn) const;
    void change(const GameKind& kind, ProgressFile::Change change) const;
    /// Adds the mistakes and blunders that the seats in `whose` made to the puzzles of its kind.
    void add_mistakes(const CatalogEntry& entry, const Match& match, const Review& review,
                      const std::vector<Seat>& whose) const;

private:
    IoQueue& io_;
    std::filesystem::path data_folder_;
};

}  // namespace parlor::app::ui
