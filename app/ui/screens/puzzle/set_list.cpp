#include "app/ui/screens/puzzle/set_list.hpp"

#include <fmt/format.h>

#include "engine/core/translation.hpp"
#include "render/widgets/charts.hpp"

namespace parlor::app::ui {
namespace {

/// A bar, with the count to its right.
void draw_set_progress(const Ui& ui, Rect rect, const SetProgress& set) {
    const std::string count =
        set.total == 0 ? tr("None") : fmt::format("{} / {}", set.solved, set.total);
    ui.canvas().text(count, rect.cut_right(ui.px(set.total < 100 ? 56 : 72)),
                     ui.small().aligned(Align::Right));
    draw_progress_bar(
        ui, Rect::around(rect.centre(), rect.width, ui.px(6)).snapped(),
        static_cast<double>(set.solved) / static_cast<double>(std::max<std::size_t>(set.total, 1)));
}

}  // namespace

void draw_set_list(Ui& ui, Rect& rect, const std::vector<SetProgress>& sets, const Picker& picker) {
    for (int index = 0; index <= picker.max; ++index) {
        const SetProgress& set = sets.at(static_cast<std::size_t>(index));
        const bool is_chosen = index == picker.value;
        Rect row = rect.cut_top(ui.px(40));
        draw_control(ui, {"set_" + set.id, row, [choose = picker.set, index] { choose(index); }},
                     ui.theme().accent.faded(is_chosen ? 0.12F : 0));
        row = row.inset(ui.px(8), 0);
        ui.canvas().text(set.title, row.cut_left(ui.px(120)),
                         is_chosen ? ui.body().bold().in(ui.theme().accent) : ui.body());
        draw_set_progress(ui, row, set);
    }
    rect.cut_top(ui.px(8));
}

void draw_set_stepper(Ui& ui, Rect& rect, const std::vector<SetProgress>& sets,
                      const Picker& picker) {
    const SetProgress& set = sets.at(static_cast<std::size_t>(picker.value));
    draw_stepper(ui, rect.cut_top(ui.px(40)), picker, set.title);
    draw_set_progress(ui, rect.cut_top(ui.px(32)).inset(ui.px(8), 0), set);
}

}  // namespace parlor::app::ui
