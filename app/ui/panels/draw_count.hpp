#pragma once

#include "app/session/draw_warning.hpp"
#include "app/ui/services/render_names.hpp"
#include "render/widgets/ui.hpp"

namespace parlor::app::ui {

/// The moves that are left before a draw. Takes the room that it needs from the top of `rect`.
void draw_count_to_draw(Ui& ui, Rect& rect, const DrawWarning& warning);

}  // namespace parlor::app::ui
