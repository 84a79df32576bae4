#include "render/widgets/list_box.hpp"

#include "render/widgets/controls.hpp"

namespace parlor::render {

void ListBox::draw(Ui& ui, const std::string& id, const Rect& rect, const Rows& rows) {
    count_ = rows.count;
    if (highlight_ >= count_) {
        highlight_ = count_ > 0 ? std::optional{count_ - 1} : std::nullopt;
    }
    Control list{id, rect};
    if (count_ > 0) {
        list.activate = [open = rows.open, row = std::min(highlight_.value_or(0), count_ - 1)] {
            open(row);
        };
    }
    const bool is_focused = ui.add(std::move(list)).is_focused;
    draw_list_background(ui, rect);
    if (count_ == 0) {
        const TextStyle style = ui.body().in(ui.theme().quiet_text).aligned(Align::Centre);
        draw_label(ui, rows.if_empty, rect.inset(ui.px(8)), style);
    }
    const auto draw_row = [&](std::size_t index, Rect row) {
        const bool is_lit = highlight_ ? index == highlight_ : is_focused && index == 0;
        draw_control(ui,
                     {.id = part_id(id, index),
                      .rect = row,
                      .activate = [open = rows.open, index] { open(index); },
                      .takes_focus = false},
                     ui.theme().accent.faded(is_lit ? 0.12F : 0));
        if (is_lit) {
            ui.canvas().fill(Outline{RoundedRect{row, ui.px(8)}, ui.px(2)}, ui.theme().accent);
        }
        rows.draw(index, row.inset(ui.px(8), 0));
    };
    scroller_.draw_rows(ui, id + ".rows", rect.inset(ui.px(4)), count_, rows.height, draw_row);
    if (is_focused) {
        draw_focus_ring(ui, rect);
    }
}

void ListBox::move_highlight(int rows) {
    if (count_ == 0) {
        return;
    }
    const std::ptrdiff_t wanted =
        (highlight_ ? static_cast<std::ptrdiff_t>(*highlight_) : -1) + rows;
    highlight_ =
        std::min(static_cast<std::size_t>(std::max<std::ptrdiff_t>(wanted, 0)), count_ - 1);
    scroller_.reveal(*highlight_);
}

}  // namespace parlor::render
