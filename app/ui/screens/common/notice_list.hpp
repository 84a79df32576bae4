#pragma once

#include <vector>

#include "app/ui/screens/common/secondary_screen.hpp"
#include "render/widgets/scroller.hpp"

namespace parlor::app::ui {

/// Draws notices one under another, each as tall as its text, and scrolls them if they do not fit.
void draw_notices(Ui& ui, const Rect& rect, Scroller& scroller, const std::vector<Notice>& notices);

}  // namespace parlor::app::ui
