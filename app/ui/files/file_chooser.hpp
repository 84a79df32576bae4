#pragma once

#include <functional>

#include "app/session/background_task.hpp"
#include "app/session/catalog_entry.hpp"
#include "app/ui/services/overlay.hpp"
#include "app/ui/services/platform.hpp"

namespace parlor::app::ui {

/// Asks for a file through the desktop's own dialog, or else through one inside the window.
class FileChooser {
public:
    using Chosen = std::function<void(const std::filesystem::path&)>;

    FileChooser(const Platform& platform, OverlayHost& overlays, Catalog games);

    /// Where the last file was chosen.
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

    /// `then` is not called if the person cancels. A request that names no endings is for games.
    void ask(FileRequest request, Chosen then);
    void update();

private:
    const Platform& platform_;
    OverlayHost& overlays_;
    Catalog games_;
    std::filesystem::path folder_;
    FileRequest request_;
    Chosen chosen_;
    BackgroundTask<FileAnswer> asking_;
};

}  // namespace parlor::app::ui
