#pragma once

#include <string>
#include <vector>

#include "app/ui/services/render_names.hpp"
#include "render/widgets/ui.hpp"

namespace parlor::app::ui {

/// At the top left of the window, with every character in a cell of the same width.
void draw_debug_box(const Ui& ui, const std::vector<std::string>& lines);

}  // namespace parlor::app::ui
