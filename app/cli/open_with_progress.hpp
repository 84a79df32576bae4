#pragma once

#include <filesystem>

#include "app/storage/document.hpp"

namespace parlor {

/// Like `open_document`, with a progress bar if standard error is a terminal. It takes a board of
/// any size.
[[nodiscard]] Document open_with_progress(const std::filesystem::path& path);

}  // namespace parlor
