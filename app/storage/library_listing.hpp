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
    std::string started;
    std::string players;
    /// "You won", "Unfinished", "Study"...
    std::string result;
    /// How long it is, and how it began.
    std::string moves;
};

/// The library's games of one kind, the latest first.
struct LibraryListing {
    std::vector<LibraryLine> lines;
    std::vector<LevelResult> results;
    std::size_t unreadable = 0;
};

/// Reads at most `most` of the files, and changes none. `on_progress` gets the listing so far:
/// once it has enough lines to fill a list, and then whenever it has grown by a quarter.
[[nodiscard]] LibraryListing list_library(
    const Library& library, const GameKind& kind, std::size_t most, const std::stop_token& stop,
    const std::function<void(const LibraryListing&)>& on_progress = {});

}  // namespace parlor::app
