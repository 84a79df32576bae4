#pragma once

#include <filesystem>
#include <functional>
#include <stop_token>
#include <string>
#include <vector>

#include "app/session/results.hpp"
#include "app/storage/library.hpp"

namespace parlor::app {

/// What the library's list shows of one game.
struct LibraryLine {
    std::filesystem::path path;
    GameKind kind;
    /// Where the game stands, for its picture.
    StatePtr state;
    Labels labels;
    /// "Ann – Bob".
    std::string players;
    /// "Ann won", "Your move", "Study"...
    std::string result;
    /// "2026-03-14".
    std::string date;
    bool can_be_played_on = false;
    /// All its words, as `folded` gives them.
    std::string searched_text{};

    [[nodiscard]] static LibraryLine of(const std::filesystem::path& path, const Record& record);
    [[nodiscard]] const std::string& heading() const {
        return labels.title.empty() ? players : labels.title;
    }
};

/// The latest come first.
struct LibraryListing {
    std::vector<LibraryLine> lines;
    std::vector<PlayedResult> results;
    std::size_t unreadable = 0;
};

/// Reads these files of the library, and changes none. `on_progress` gets the listing so far: once
/// it has enough lines to fill a list, and then whenever it has grown by a quarter.
[[nodiscard]] LibraryListing list_games(
    const std::vector<std::filesystem::path>& files, Catalog games, const std::stop_token& stop,
    const std::function<void(const LibraryListing&)>& on_progress = {});

}  // namespace parlor::app
