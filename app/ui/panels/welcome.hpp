#pragma once

#include <functional>
#include <string>

#include "app/ui/services/render_names.hpp"
#include "render/widgets/ui.hpp"

namespace parlor::app::ui {

/// Stands in for the move list until the first move: a game's `summary`, and a way to its rules.
/// Returns false, with nothing drawn, if there is no room for it.
bool draw_welcome(Ui& ui, const Rect& rect, const std::string& summary,
                  const std::function<void()>& show_rules);

}  // namespace parlor::app::ui
