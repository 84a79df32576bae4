#include "app/ui/panels/seat_cards.hpp"

#include "engine/core/encoding.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app::ui {
namespace {

void draw_seat_card(Ui& ui, const Rect& rect, const BoardPresenter& board, const SeatCard& card) {
    const Canvas canvas = ui.canvas();
    const Theme& theme = ui.theme();
    const Scene scene = board.scene();
    const bool is_active = !card.activity.empty();
    const RoundedRect shape{rect, ui.px(8)};
    draw_background(ui, shape, is_active ? theme.raised : mix(theme.panel, theme.raised, 0.4F));
    if (is_active) {
        canvas.fill(Outline{shape, ui.px(2)}, theme.accent);
    }

    const bool is_roomy = rect.height >= ui.px(56) && rect.width >= ui.px(280);
    Rect row = rect.inset(ui.px(is_roomy ? 12 : 8), 0);
    const float emblem = ui.px(is_roomy ? 40 : 28);
    board.view().draw_emblem(canvas, scene, card.seat,
                             Rect::around(row.cut_left(emblem).centre(), emblem, emblem).snapped());
    row.cut_left(ui.px(is_roomy ? 12 : 8));

    const float line = std::min(ui.px(22), rect.height / 2 - ui.px(4));
    Rect lower = Rect::around(row.centre(), row.width, 2 * line);
    Rect upper = lower.cut_top(line);
    if (!card.clock.empty()) {
        const TextStyle face = ui.body().bold().aligned(Align::Right);
        canvas.text(card.clock, upper.cut_right(ui.px(56)),
                    is_active ? face : face.in(theme.quiet_text));
    }
    const std::string tally =
        !is_roomy && !card.clock.empty() ? "" : board.view().tally(scene, card.seat);
    canvas.text(tally, upper.cut_right(canvas.fonts().width(tally, ui.small())), ui.small());
    canvas.text(scene.state().seat_label(card.seat), upper, ui.body().bold());

    // In a narrow card, what the seat is doing matters more than who it is.
    const TextStyle activity_style = ui.small().bold().in(theme.accent);
    const float activity_width =
        std::max(canvas.fonts().width(card.activity, activity_style), ui.px(72));
    const bool shows_both =
        canvas.fonts().width(card.occupant, ui.small()) + ui.px(8) + activity_width <= lower.width;
    if (is_active) {
        canvas.text(card.activity, lower,
                    activity_style.aligned(shows_both ? Align::Right : Align::Left));
    }
    if (!is_active || shows_both) {
        canvas.text(card.occupant, lower, ui.small());
    }
}

}  // namespace

void draw_seat_cards(Ui& ui, Rect& rect, const BoardPresenter& board,
                     const std::vector<SeatCard>& cards) {
    const bool is_cramped = rect.height < real(cards.size()) * ui.px(128);
    for (const SeatCard& card : cards) {
        draw_seat_card(ui, rect.cut_top(ui.px(is_cramped ? 44 : 64)), board, card);
        rect.cut_top(ui.px(is_cramped ? 4 : 8));
    }
}

void draw_seat_dot(const Ui& ui, Point centre, const BoardPresenter& board, Seat seat) {
    const Color color = board.color_of(seat);
    ui.canvas().fill(Circle{centre, ui.px(8)}, color);
    const std::string label = board.match().state().seat_label(seat);
    ui.canvas().text_at(label.substr(0, first_plain_character(label).size), centre,
                        {ui.px(11), ink_on(color), Weight::Bold});
}

void draw_view_switches(Ui& ui, Rect& rect, BoardPresenter& board) {
    const std::vector<Switch> switches = board.entry().policy().switches();
    const float height = ui.target(rect.height < ui.px(240) ? 28 : 40);
    Rect block = rect.cut_bottom(height * real(switches.size()));
    for (const Switch& setting : switches) {
        draw_toggle(ui, block.cut_top(height), "switch." + setting.key, tr(setting.label),
                    board.is_on(setting), [&board, setting] { board.toggle(setting); });
    }
}

}  // namespace parlor::app::ui
