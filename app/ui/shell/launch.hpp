#pragma once

#include <filesystem>
#include <optional>

#include "app/export/save_file.hpp"

namespace parlor::app::ui {

/// How the command line wants the window to start.
struct Launch {
    /// Without one, the last game is resumed.
    std::optional<Record> record{};
    std::shared_ptr<SaveFile> save_file{};
    bool board_only = false;
    bool debug = false;
    bool mute = false;
    /// The name of one of the `speeds`.
    std::optional<std::string> speed{};
    /// A file to open, and what it holds if it has been read already.
    std::filesystem::path file{};
    std::optional<Document> document{};
    ReadingChoices reading{};
};

/// Returns when the person quits. Throws if there is no display.
void run_window(Catalog games, const Launch& launch);

}  // namespace parlor::app::ui
