#include "app/ui/panels/seat_cards.hpp"

#include "engine/core/encoding.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app::ui {
namespace {

/// Takes the room for the seat's emblem from the left of `row`. A narrow card has only its colour.
void draw_card_emblem(const Ui& ui, Rect& row, const BoardPresenter& board, Seat seat) {
    if (row.width < ui.px(140)) {
        const Rect stripe = row.cut_left(ui.px(8)).cut_left(ui.px(4)).inset(0, ui.px(8));
        ui.canvas().fill(RoundedRect{stripe, stripe.width}, board.color_of(seat));
        return;
    }
    const float side = ui.px(row.height >= ui.px(56) && row.width >= ui.px(280) ? 40 : 28);
    board.view().draw_emblem(ui.canvas(), board.scene(), seat,
                             Rect::around(row.cut_left(side).centre(), side, side).snapped());
    row.cut_left(ui.px(8));
}

}  // namespace

void draw_seat_card(Ui& ui, const Rect& rect, const BoardPresenter& board, const SeatCard& card) {
    const Canvas canvas = ui.canvas();
    Fonts& fonts = canvas.fonts();
    const Theme& theme = ui.theme();
    const bool is_active = !card.activity.empty();
    const RoundedRect shape{rect, ui.px(8)};
    draw_background(ui, shape, is_active ? theme.raised : mix(theme.panel, theme.raised, 0.4F));
    if (is_active) {
        canvas.fill(Outline{shape, ui.px(2)}, theme.accent);
    }

    Rect row = rect.inset(ui.px(rect.width < ui.px(156) ? 6 : 8), 0);
    if (!card.clock.empty()) {
        const TextStyle face = ui.large().in(is_active ? theme.text : theme.quiet_text);
        canvas.text(card.clock, row.cut_right(fonts.width(card.clock, face) + ui.px(4)),
                    face.aligned(Align::Right));
    }
    draw_card_emblem(ui, row, board, card.seat);

    const float line = std::min(ui.px(22), rect.height / 2 - ui.px(3));
    Rect lower = Rect::around(row.centre(), row.width, 2 * line);
    Rect upper = lower.cut_top(line);
    const std::string& name = board.names()[card.seat];
    const std::string tally = board.view().tally(board.scene(), card.seat);
    const float beside_tally = upper.width - fonts.width(tally, ui.small()) - ui.px(6);
    if (fonts.width(name, ui.body().bold()) <= beside_tally) {
        canvas.text(tally, upper, ui.small().aligned(Align::Right));
    } else if (!is_active && fonts.width(card.detail, ui.small()) <= beside_tally) {
        canvas.text(tally, lower, ui.small().aligned(Align::Right));
    }
    draw_label(ui, name, upper, ui.body().bold());

    // In a narrow card, what the seat is doing matters more than the detail.
    const TextStyle activity_style = ui.small().bold().in(theme.accent);
    const float activity_width = std::max(fonts.width(card.activity, activity_style), ui.px(72));
    const bool shows_both =
        fonts.width(card.detail, ui.small()) + ui.px(8) + activity_width <= lower.width;
    if (is_active) {
        canvas.text(card.activity, lower,
                    activity_style.aligned(shows_both ? Align::Right : Align::Left));
    }
    if (!is_active || shows_both) {
        canvas.text(card.detail, lower, ui.small());
    }
}

void draw_seat_dot(const Ui& ui, Point centre, const BoardPresenter& board, Seat seat) {
    // Among four, two initials are often the same.
    if (board.names().seats.size() > 2) {
        board.view().draw_emblem(ui.canvas(), board.scene(), seat,
                                 Rect::around(centre, ui.px(20), ui.px(20)).snapped());
        return;
    }
    const Color color = board.color_of(seat);
    const Circle dot{centre, ui.px(8)};
    ui.canvas().fill(dot, color);
    ui.canvas().fill(Outline{dot, 1}, ui.theme().text.faded(0.3F));
    const std::string& name = board.names()[seat];
    ui.canvas().text_at(name.substr(0, first_plain_character(name).size), centre,
                        {ui.px(11), ink_on(color), Weight::Bold});
}

void draw_view_switches(Ui& ui, Rect& rect, BoardPresenter& board) {
    const std::vector<Switch> switches = board.entry().policy().switches();
    const float height = ui.target(rect.height < ui.px(320) ? 28 : 36);
    if (rect.height < height * real(switches.size()) + ui.px(112)) {
        return;
    }
    Rect block = rect.cut_bottom(height * real(switches.size()));
    for (const Switch& setting : switches) {
        draw_toggle(ui, block.cut_top(height), "switch." + setting.key, tr(setting.label),
                    board.is_on(setting), [&board, setting] { board.toggle(setting); });
    }
}

}  // namespace parlor::app::ui
