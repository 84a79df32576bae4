#pragma once

#include <string>
#include <vector>

#include "app/ui/services/render_names.hpp"
#include "render/widgets/controls.hpp"

namespace parlor::app::ui {

/// A set of puzzles, and how far the person has come with it.
struct SetProgress {
    std::string id;
    std::string title;
    std::size_t solved = 0;
    std::size_t total = 0;
};

/// Lets the person choose among `sets`, which `picker` counts from 0. Each cuts what it needs from
/// the top of `rect`: the list a row a set, and the stepper one in all.
void draw_set_list(Ui& ui, Rect& rect, const std::vector<SetProgress>& sets, const Picker& picker);
void draw_set_stepper(Ui& ui, Rect& rect, const std::vector<SetProgress>& sets,
                      const Picker& picker);

}  // namespace parlor::app::ui
