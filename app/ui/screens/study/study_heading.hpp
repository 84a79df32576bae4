#pragma once

#include "app/session/study.hpp"
#include "app/ui/services/render_names.hpp"
#include "engine/core/seat_names.hpp"
#include "render/widgets/ui.hpp"

namespace parlor::app::ui {

/// Two lines that say which game this is: its players, event and date, as far as they are known.
void draw_study_heading(const Ui& ui, Rect row, const Study& study, const SeatNames& seats);

}  // namespace parlor::app::ui
