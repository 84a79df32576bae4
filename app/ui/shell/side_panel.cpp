#include "app/ui/shell/side_panel.hpp"

#include <utility>

#include "app/ui/dialogs/menu.hpp"
#include "engine/core/translation.hpp"
#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {
namespace {

/// The largest that fits. A rule set's name alone may stand for its title.
std::pair<std::string, TextStyle> fitted_title(const Ui& ui, const GameKind& kind, float room) {
    const std::string whole = kind.title();
    const std::string brief = kind.is_default() ? whole : tr(kind.rule_set()->label);
    for (const TextStyle& style : {ui.large(), ui.body().bold()}) {
        for (const std::string& title : {whole, brief}) {
            if (ui.canvas().fonts().width(title, style) <= room) {
                return {title, style};
            }
        }
    }
    return {brief, ui.small().bold().in(ui.theme().text)};
}

}  // namespace

void SidePanel::draw(Ui& ui, const Layout& layout, const Contents& contents) {
    is_unfolded_ = is_unfolded_ && !layout.bar.empty();
    if (!layout.panel.empty()) {
        draw_background(ui, {layout.panel, ui.px(12)}, ui.theme().panel);
        layout.header.empty() ? draw_panel(ui, layout.panel, contents)
                              : draw_stacked(ui, layout, contents);
    }
    if (!layout.bar.empty()) {
        draw_bar(ui, layout.bar, contents);
    }
    if (is_unfolded_) {
        draw_backdrop(ui, 0.35F, [this] { fold(); });
        const Rect panel = ui.canvas().bounds().inset(ui.px(8)).cut_right(ui.px(320));
        draw_card(ui, panel, ui.theme().panel);
        draw_panel(ui, panel, contents);
    }
}

bool SidePanel::fold() {
    return std::exchange(is_unfolded_, false);
}

void SidePanel::draw_panel(Ui& ui, const Rect& panel, const Contents& contents) {
    const bool is_tall = panel.height >= ui.px(560);
    const float gap = ui.px(is_tall && panel.width >= ui.px(300) ? 16 : 8);
    Rect rect = panel.inset(gap);
    Rect first_row = rect.cut_top(ui.px(is_tall ? 40 : 44));
    const Rect menu_button = first_row.cut_right(ui.px(40));
    if (is_tall) {
        draw_title(ui, first_row, contents);
        rect.cut_top(ui.px(8));
    }
    draw_heading(ui,
                 is_tall ? rect.cut_top(ui.px(contents.screen.has_heading() ? 44 : 64)) : first_row,
                 contents);
    rect.cut_top(contents.screen.has_heading() ? ui.px(8) : gap);
    if (contents.screen.has_seats()) {
        const auto next_row = [&] {
            return rect.cut_top(ui.px(is_tall ? 60 : 48)).cut_top(ui.px(is_tall ? 56 : 44));
        };
        const Rect top = next_row();
        contents.screen.draw_seats(ui, top, next_row());
        rect.cut_top(ui.px(is_tall ? 4 : 0));
    }
    const Rect buttons = rect.cut_bottom(ui.px(is_tall ? 56 : 48));
    rect.cut_bottom(ui.px(8));
    draw_contents(ui, rect, contents.screen);
    draw_actions(ui, buttons, menu_button, contents);
}

void SidePanel::draw_stacked(Ui& ui, const Layout& layout, const Contents& contents) {
    Rect header = layout.header;
    const Rect menu_button = header.cut_right(ui.px(40));
    if (header.width >= ui.px(420) && !contents.screen.has_heading()) {
        draw_title(ui, header.cut_right(header.width - ui.px(56) * real(contents.games.size())),
                   contents);
    }
    draw_heading(ui, header, contents);
    if (contents.screen.has_seats()) {
        contents.screen.draw_seats(ui, layout.top_seats, layout.bottom_seats);
    }
    Rect rect = layout.panel.inset(ui.px(4));
    const Rect buttons = rect.cut_bottom(ui.px(48));
    rect.cut_bottom(ui.px(4));
    draw_contents(ui, rect, contents.screen);
    draw_actions(ui, buttons, menu_button, contents);
}

void SidePanel::draw_contents(Ui& ui, const Rect& rect, Screen& screen) {
    scroller_.draw(ui, "panel_contents", rect,
                   std::max(rect.height, ui.px(screen.least_panel_height())),
                   [&](const Rect& page) { screen.draw_panel(ui, page); });
}

void SidePanel::draw_heading(Ui& ui, const Rect& row, const Contents& contents) {
    if (contents.screen.has_heading()) {
        contents.screen.draw_heading(ui, row);
        return;
    }
    for (std::size_t index = 0; index < contents.games.size(); ++index) {
        const CatalogEntry& entry = contents.games[index];
        const Rect tile = row.column(index, contents.games.size(), ui.px(4));
        draw_control(ui,
                     {"picture_" + entry.info().name, tile,
                      [show = contents.show_home, &entry] { show(entry); }, tr(entry.info().title)},
                     ui.theme().raised);
        pictures_.draw(ui,
                       Rect::around(tile.centre(), row.height, row.height)
                           .inset(ui.px(row.height > ui.px(48) ? 6 : 5)),
                       entry);
        if (&entry == &contents.kind.entry()) {
            ui.canvas().fill(Outline{RoundedRect{tile, ui.px(8)}, ui.px(2)}, ui.theme().accent);
        }
    }
}

void SidePanel::draw_bar(Ui& ui, const Rect& bar, const Contents& contents) {
    draw_background(ui, {bar, ui.px(12)}, ui.theme().panel);
    Rect rect = bar.inset(ui.px(8), ui.px(4));
    const Rect menu_button = rect.cut_right(ui.px(40));
    draw_button(ui, rect.cut_right(ui.px(40)),
                {"panel", "", [this] { is_unfolded_ = true; }, Icon::Panel, Button::Style::Quiet,
                 tr("Players and moves")});
    rect.cut_right(ui.px(8));
    const Rect buttons = rect.cut_right(std::min(ui.px(344), rect.width - ui.px(128)));
    const std::string status = contents.screen.status();
    rect = rect.inset(ui.px(8), 0);
    if (const std::string note = contents.screen.status_note(); !note.empty()) {
        ui.canvas().text(note, rect.cut_bottom(ui.px(18)), ui.small().in(ui.theme().accent));
    }
    draw_label(ui, status, rect, ui.body().bold());
    draw_actions(ui, buttons, menu_button, contents);
}

void SidePanel::draw_title(Ui& ui, const Rect& rect, const Contents& contents) {
    const Canvas canvas = ui.canvas();
    const bool has_choice = !contents.rule_sets.empty();
    const float extras = ui.px(has_choice ? 44 : 8);
    const auto [title, style] = fitted_title(ui, contents.kind, rect.width - extras);
    Rect button = Rect{rect}.cut_left(canvas.fonts().width(title, style) + extras);
    if (has_choice) {
        const auto open = [this, button, choices = contents.rule_sets] {
            overlays_.open<Menu>(button, choices);
        };
        draw_control(ui, {"rule_sets", button, open, tr("Go to a game under other rules")},
                     pure_black.faded(0));
        draw_icon(canvas, Icon::Down, button.cut_right(ui.px(36)).centre() + Point{0, ui.px(2)},
                  ui.px(20), ui.theme().quiet_text);
    }
    button.cut_left(ui.px(8));
    canvas.text(title, button, style);
}

void SidePanel::draw_actions(Ui& ui, const Rect& row, const Rect& menu_button,
                             const Contents& contents) {
    const float gap = ui.px(4);
    const auto width_of = [&](const Button& button) {
        return std::max(ui.px(Ui::finger_size),
                        ui.canvas().fonts().width(button.label, ui.small()) + ui.px(8));
    };
    std::vector<Button> in_row;
    in_menu_.clear();
    float spare = row.width + gap;
    bool is_full = false;
    for (const Action& action : contents.actions) {
        const bool wants_button =
            action.place == Action::Place::Buttons || action.place == Action::Place::ButtonsAndMenu;
        is_full = is_full || (wants_button && width_of(action.button()) + gap > spare);
        if (wants_button && !is_full) {
            in_row.push_back(action.button());
            spare -= width_of(in_row.back()) + gap;
        }
        if (action.place != Action::Place::KeyOnly &&
            (is_full || action.place != Action::Place::Buttons)) {
            in_menu_.push_back(action);
        }
    }
    Rect rest = row;
    for (const Button& button : in_row) {
        draw_tool_button(
            ui, rest.cut_left(width_of(button) + spare / real(in_row.size())).snapped(), button);
        rest.cut_left(gap);
    }
    const auto open = [this, menu_button] {
        overlays_.open<Menu>(menu_button, [this] { return in_menu_; });
    };
    draw_button(ui, menu_button,
                {"menu", "", open, Icon::Menu, Button::Style::Quiet, tr("Menu (F10)")});
}

}  // namespace parlor::app::ui
