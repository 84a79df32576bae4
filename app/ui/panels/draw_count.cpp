#include "app/ui/panels/draw_count.hpp"

#include "render/widgets/charts.hpp"
#include "render/widgets/controls.hpp"

namespace parlor::app::ui {

void draw_count_to_draw(Ui& ui, Rect& rect, const DrawWarning& warning) {
    const Canvas canvas = ui.canvas();
    const bool is_roomy = rect.height >= ui.px(240);
    const Point padding{ui.px(12), ui.px(is_roomy ? 8 : 4)};
    const float explanation_height =
        is_roomy
            ? canvas.paragraph_height(warning.explanation, rect.width - 2 * padding.x, ui.small())
            : 0;
    const Rect card = rect.cut_top(ui.px(24) + explanation_height + 2 * padding.y);
    rect.cut_top(padding.y);
    draw_list_background(ui, card);

    Rect inside = card.inset(padding.x, padding.y);
    Rect line = inside.cut_top(ui.px(24));
    const TextStyle style = (is_roomy ? ui.body() : ui.small()).bold().in(ui.theme().accent);
    canvas.text(warning.headline,
                line.cut_left(canvas.fonts().width(warning.headline, style) + ui.px(12)), style);
    draw_progress_bar(ui, Rect::around(line.centre(), line.width, ui.px(6)).snapped(),
                      warning.share);
    if (is_roomy) {
        canvas.paragraph(warning.explanation, inside, ui.small());
    } else {
        ui.add({.id = "draw_count",
                .rect = card,
                .tooltip = warning.explanation,
                .takes_focus = false});
    }
}

}  // namespace parlor::app::ui
