#pragma once

#include <filesystem>

#include "app/platform/folders.hpp"
#include "app/ui/services/render_names.hpp"
#include "render/canvas/image.hpp"

namespace parlor::app::ui {

/// Writes screenshot.png, or screenshot-2.png and so on, and returns the path that it used.
std::filesystem::path save_screenshot(Image picture, const Folders& folders);

}  // namespace parlor::app::ui
