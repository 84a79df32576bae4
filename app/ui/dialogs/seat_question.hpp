#pragma once

#include <functional>
#include <string_view>

#include "app/session/correspondence.hpp"
#include "app/ui/services/overlay.hpp"

namespace parlor::app::ui {

/// Gives `take` the game in a first message, with the person here in their seat. It asks who they
/// are unless only one seat is open, or one has `own_name`.
void ask_for_seat(OverlayHost& overlays, const MoveMessage& message, std::string_view own_name,
                  const std::function<void(Record)>& take);

}  // namespace parlor::app::ui
