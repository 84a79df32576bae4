#include "render/widgets/surfaces.hpp"

#include "engine/core/translation.hpp"
#include "render/widgets/controls.hpp"

namespace parlor::render {
namespace {

Rect room_for_dialogs(const Ui& ui) {
    return ui.canvas().bounds().inset(ui.px(8));
}

float dialog_padding(const Ui& ui) {
    const Rect room = room_for_dialogs(ui);
    if (room.width < ui.px(320) || room.height < ui.px(420)) {
        return ui.px(8);
    }
    return ui.px(room.height < ui.px(560) || room.width < ui.px(480) ? 16 : 24);
}

}  // namespace

void draw_card(Ui& ui, const Rect& rect, Color color) {
    const RoundedRect sheet{rect, ui.px(12)};
    ui.canvas().fill(RoundedRect{rect.moved({0, ui.px(6)}), sheet.radius}, pure_black.faded(0.5F),
                     ui.px(32));
    draw_background(ui, sheet, color);
    ui.canvas().fill(Outline{sheet, 1}, pure_white.faded(0.08F));
    ui.add({.id = "card", .rect = rect});
}

void draw_backdrop(Ui& ui, float darkness, const std::function<void()>& dismiss) {
    const Rect window = ui.canvas().bounds();
    if (darkness > 0) {
        ui.canvas().fill(window, pure_black.faded(darkness));
    }
    ui.begin_layer();
    ui.add({.id = "backdrop", .rect = window, .activate = dismiss, .takes_focus = false});
}

Rect draw_dialog(Ui& ui, const std::string& title, float width, float height,
                 const std::function<void()>& dismiss, Placement placement) {
    draw_backdrop(ui, placement == Placement::Centre ? 0.55F : 0, dismiss);
    const Rect room = room_for_dialogs(ui);
    const float padding = dialog_padding(ui);
    const float heading = ui.px(40) + padding / 2;
    Rect card = Rect::around(room.centre(), width + 2 * padding, height + heading + 2 * padding)
                    .overlap(room)
                    .snapped();
    if (placement == Placement::Aside) {
        card = card.moved({room.right() - card.right(), room.bottom() - card.bottom()});
    }
    draw_card(ui, card, ui.theme().panel);
    if (placement == Placement::Aside) {
        ui.canvas().fill(Outline{RoundedRect{card, ui.px(12)}, ui.px(2)}, ui.theme().accent);
    }

    card = card.inset(padding);
    Rect top = card.cut_top(heading).cut_top(ui.px(40));
    draw_button(ui, top.cut_right(ui.px(40)),
                {"close", "", dismiss, Icon::Close, Button::Style::Quiet, tr("Close (Esc)")});
    draw_label(ui, title, top, ui.large());
    return card;
}

float dialog_width(const Ui& ui, float width) {
    return std::min(width, room_for_dialogs(ui).width - 2 * dialog_padding(ui));
}

void draw_toast(const Ui& ui, const Rect& area, const std::string& message, float opacity) {
    const Canvas canvas = ui.canvas();
    const TextStyle style = ui.body().in(ui.theme().text.faded(opacity)).aligned(Align::Centre);
    const float width = std::min(canvas.fonts().width(message, style), area.width - ui.px(64));
    const float height = canvas.paragraph_height(message, width, style);
    const Rect words =
        Rect{area.centre().x - width / 2, std::max(area.y - ui.px(4), ui.px(12)), width, height}
            .snapped();
    const RoundedRect pill{words.inset(-ui.px(16), -ui.px(8)), ui.px(12)};
    canvas.fill(pill, pure_black.faded(0.4F * opacity), ui.px(16));
    canvas.fill(pill, ui.theme().table.faded(opacity));
    canvas.fill(Outline{pill, ui.px(1)}, ui.theme().accent.faded(0.8F * opacity));
    canvas.paragraph(message, words, style);
}

void draw_tooltip(const Ui& ui, const Control& owner) {
    const Canvas canvas = ui.canvas();
    const TextStyle style = ui.small().in(ui.theme().table);
    const Rect room = canvas.bounds().inset(ui.px(4));
    const float width =
        std::min(canvas.fonts().width(owner.tooltip, style), room.width - ui.px(16));
    const float height = canvas.paragraph_height(owner.tooltip, width, style);
    Rect tip = Rect::around(owner.rect.centre(), width + ui.px(16), height + ui.px(8));
    tip.x = std::max(room.x, std::min(tip.x, room.right() - tip.width));
    tip.y = owner.rect.y - tip.height - ui.px(4);
    if (tip.y < room.y) {
        tip.y = owner.rect.bottom() + ui.px(4);
    }
    canvas.fill(RoundedRect{tip.snapped(), ui.px(6)}, ui.theme().text);
    canvas.paragraph(owner.tooltip, tip.snapped().inset(ui.px(8), ui.px(4)), style);
}

}  // namespace parlor::render
