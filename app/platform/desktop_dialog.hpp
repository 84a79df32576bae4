#pragma once

#include <stop_token>

#include "app/platform/file_request.hpp"

namespace parlor::app {

struct FileAnswer {
    /// False if the desktop has no dialog that works.
    bool was_asked = false;
    /// Empty if the person cancelled.
    std::filesystem::path path{};
};

/// Asks through the system's own dialog, which on Unix is kdialog or zenity. It blocks until that
/// is answered, and closes it if stopped.
[[nodiscard]] FileAnswer ask_desktop_for_file(const FileRequest& request,
                                              const std::stop_token& stop);

/// A browser downloads a file when it is written. This does so for a save that had nothing to
/// change.
void deliver_unchanged_file(const std::filesystem::path& path);

}  // namespace parlor::app
