#include "app/ui/panels/welcome.hpp"

#include "engine/core/translation.hpp"
#include "render/widgets/controls.hpp"

namespace parlor::app::ui {

bool draw_welcome(Ui& ui, const Rect& rect, const std::string& summary,
                  const std::function<void()>& show_rules) {
    const Rect room = rect.inset(ui.px(rect.width < ui.px(280) ? 8 : 24), ui.px(8));
    const float below = ui.px(rect.height < ui.px(240) ? 48 : 56);
    for (const TextStyle& style : {ui.body().in(ui.theme().quiet_text), ui.small()}) {
        const float height = ui.canvas().paragraph_height(summary, room.width, style) + below;
        if (height <= room.height) {
            draw_list_background(ui, rect);
            Rect block = Rect::around(room.centre(), room.width, height).snapped();
            const Point middle = block.cut_bottom(ui.px(40)).centre();
            ui.canvas().paragraph(summary, block, style.aligned(Align::Centre));
            draw_button(ui, Rect::around(middle, ui.px(144), ui.px(40)).snapped(),
                        {.id = "rules",
                         .label = tr("How to play"),
                         .action = show_rules,
                         .tooltip = tr("The rules, with pictures (F1)")});
            return true;
        }
    }
    // In a stacked window there may be room for the words alone, which then lead to the rules.
    const float height = ui.canvas().paragraph_height(summary, rect.width - ui.px(8), ui.small());
    if (height > rect.height) {
        return false;
    }
    draw_list_background(ui, rect);
    draw_control(ui, {"rules", rect, show_rules, tr("The rules, with pictures (F1)")},
                 pure_black.faded(0));
    ui.canvas().paragraph(summary,
                          Rect::around(rect.centre(), rect.width - ui.px(8), height).snapped(),
                          ui.small().aligned(Align::Centre));
    return true;
}

}  // namespace parlor::app::ui
