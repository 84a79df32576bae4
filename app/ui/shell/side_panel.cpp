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
        draw_panel(ui, layout.panel, contents);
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
    const float gap = ui.px(panel.width < ui.px(300) || panel.height < ui.px(560) ? 8 : 16);
    Rect rect = panel.inset(gap);
    Rect heading = rect.cut_top(ui.px(40));
    const Rect menu_button = heading.cut_right(ui.px(40));
    const Rect buttons = rect.cut_bottom(ui.px(gap > ui.px(8) ? 48 : 40));
    draw_switcher(ui, heading, contents);
    contents.screen.draw_panel(ui, rect.inset(0, gap));
    draw_actions(ui, buttons, menu_button, contents);
}

void SidePanel::draw_bar(Ui& ui, const Rect& bar, const Contents& contents) {
    draw_background(ui, {bar, ui.px(12)}, ui.theme().panel);
    Rect rect = bar.inset(ui.px(8));
    const Rect menu_button = rect.cut_right(ui.px(40));
    draw_button(ui, rect.cut_right(ui.px(40)),
                {"panel", "", [this] { is_unfolded_ = true; }, Icon::Panel, Button::Style::Quiet,
                 tr("Players and moves")});
    rect.cut_right(ui.px(8));
    const Rect buttons = rect.cut_right(std::min(ui.px(344), rect.width - ui.px(176)));
    const std::string status = contents.screen.status();
    rect = rect.inset(ui.px(8), 0);
    if (const std::string note = contents.screen.status_note(); !note.empty()) {
        ui.canvas().text(note, rect.cut_bottom(ui.px(18)), ui.small().in(ui.theme().accent));
    }
    const bool fits = ui.canvas().fonts().width(status, ui.body().bold()) <= rect.width;
    ui.canvas().text(status, rect, (fits ? ui.body() : ui.small().in(ui.theme().text)).bold());
    draw_actions(ui, buttons, menu_button, contents);
}

void SidePanel::draw_switcher(Ui& ui, const Rect& rect, const Contents& contents) {
    const Canvas canvas = ui.canvas();
    const float extras = ui.px(44);
    const auto [title, style] = fitted_title(ui, contents.kind, rect.width - extras);
    Rect button = Rect{rect}.cut_left(canvas.fonts().width(title, style) + extras);
    const auto open = [this, button, games = contents.games] {
        overlays_.open<Menu>(button, games);
    };
    draw_control(ui, {"games", button, open, tr("Choose a game (1, 2, 3…)")}, pure_black.faded(0));
    button.cut_left(ui.px(8));
    draw_icon(canvas, Icon::Down, button.cut_right(ui.px(36)).centre() + Point{0, ui.px(2)},
              ui.px(20), ui.theme().quiet_text);
    canvas.text(title, button, style);
}

void SidePanel::draw_actions(Ui& ui, const Rect& row, const Rect& menu_button,
                             const Contents& contents) {
    const float gap = ui.px(4);
    const auto room = static_cast<std::size_t>((row.width + gap) / (ui.px(40) + gap));
    std::vector<Action> in_row;
    std::vector<Action> in_menu;
    for (const Action& action : contents.actions) {
        if (action.place == Action::Place::Buttons && in_row.size() < room) {
            in_row.push_back(action);
        } else if (action.place != Action::Place::KeyOnly) {
            in_menu.push_back(action);
        }
    }
    for (std::size_t i = 0; i < in_row.size(); ++i) {
        draw_button(ui, row.column(i, in_row.size(), gap), in_row[i].button());
    }
    const auto open = [this, menu_button, in_menu] { overlays_.open<Menu>(menu_button, in_menu); };
    draw_button(ui, menu_button,
                {"menu", "", open, Icon::Menu, Button::Style::Quiet, tr("Menu (F10)")});
}

void SidePanel::draw_debug_box(const Ui& ui, const Layout& layout,
                               const std::vector<std::string>& lines) {
    const TextStyle style = ui.small().in(pure_white);
    const float height = real(lines.size()) * ui.px(20) + ui.px(16);
    // Where there is a panel the box lies on its move list, and leaves the board in sight.
    const Rect under = layout.panel.empty() ? layout.board : layout.panel;
    const float top =
        layout.panel.empty() ? under.bottom() - height - ui.px(8) : under.centre().y + ui.px(20);
    Rect box{under.right() - ui.px(208), top, ui.px(184), height};
    ui.canvas().fill(RoundedRect{box, ui.px(8)}, pure_black.faded(0.82F));
    box = box.inset(ui.px(8));
    for (const std::string& line : lines) {
        ui.canvas().text(line, box.cut_top(ui.px(20)), style);
    }
}

}  // namespace parlor::app::ui
