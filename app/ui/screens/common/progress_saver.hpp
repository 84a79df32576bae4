#pragma once

#include <vector>

#include "app/puzzles/puzzle_progress.hpp"
#include "app/storage/io_queue.hpp"
#include "engine/search/review.hpp"

namespace parlor::app::ui {

/// Reads one game's puzzle progress, and changes it in the background.
class ProgressSaver {
public:
    ProgressSaver(IoQueue& io, const std::filesystem::path& data_folder, const Game& game)
        : io_{io}, file_{data_folder, game} {}

    /// Waits for the changes that are still being written.
    [[nodiscard]] PuzzleProgress load(const Warn& warn) const;
    void change(ProgressFile::Change change) const;
    /// Adds the mistakes and blunders that the seats in `whose` made to the game's puzzles.
    void add_mistakes(const Match& match, const Review& review,
                      const std::vector<Seat>& whose) const;

private:
    IoQueue& io_;
    ProgressFile file_;
};

}  // namespace parlor::app::ui
