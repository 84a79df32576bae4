#include "app/ui/dialogs/home_screen.hpp"

#include "engine/core/translation.hpp"
#include "render/views/common/help.hpp"
#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {
namespace {

/// Unfinished games are looked for among so many of the latest.
constexpr std::size_t recent_files = 60;
constexpr std::size_t most_to_continue = 6;

}  // namespace

/// The heights of the parts, from the top.
struct HomeScreen::Measures {
    float games;
    float summary;
    float actions;
    float unfinished;
    std::size_t action_columns;

    [[nodiscard]] float total() const { return games + summary + actions + unfinished; }
};

HomeScreen::HomeScreen(FrameClock& clock, IoQueue& io, const Library& library,
                       const CatalogEntry& chosen, Callbacks callbacks)
    : games_{library.games()},
      callbacks_{std::move(callbacks)},
      reader_{clock, io, library, recent_files} {
    choose(chosen);
}

void HomeScreen::choose(const CatalogEntry& entry) {
    chosen_ = &entry;
    summary_ = entry.help_factory()({}).summary;
}

std::vector<const LibraryLine*> HomeScreen::games_to_continue() const {
    std::vector<const LibraryLine*> lines;
    for (const LibraryLine& line : reader_.listing().lines) {
        if (line.can_be_played_on) {
            lines.push_back(&line);
        }
    }
    std::ranges::stable_partition(
        lines, [&](const LibraryLine* line) { return &line->kind.entry() == chosen_; });
    lines.resize(std::min(lines.size(), most_to_continue));
    return lines;
}

HomeScreen::Measures HomeScreen::measures(const Ui& ui, float width) const {
    const bool is_narrow = width < ui.px(440);
    const float card = std::min(width / real(games_.size()), ui.canvas().bounds().height * 0.26F);
    const std::size_t columns = is_narrow ? 2 : 4;
    const std::size_t action_rows = (callbacks_.actions(*chosen_).size() + columns - 1) / columns;
    const TextStyle style = is_narrow ? ui.small() : ui.body();
    return {
        .games = std::round(card) + (is_narrow ? 0 : ui.px(28)),
        .summary = ui.px(56) + std::max(ui.canvas().paragraph_height(summary_, width, style),
                                        std::ceil(style.line_height() * (is_narrow ? 4 : 2))),
        .actions = ui.px(56) * real(action_rows),
        .unfinished = ui.px(64) + GameRows::row_height(ui) *
                                      real(std::max<std::size_t>(games_to_continue().size(), 1)),
        .action_columns = columns};
}

void HomeScreen::draw_games(Ui& ui, const Rect& row) {
    const bool is_narrow = row.width < ui.px(440);
    for (std::size_t index = 0; index < games_.size(); ++index) {
        const CatalogEntry& entry = games_[index];
        const Rect card = row.column(index, games_.size(), ui.px(is_narrow ? 4 : 16));
        const auto pick = [this, &entry] {
            if (&entry != chosen_) {
                choose(entry);
                return;
            }
            close();
            callbacks_.actions(entry).front().run();
        };
        draw_control(ui, {"home_" + entry.info().name, card, pick}, ui.theme().panel);
        if (&entry == chosen_) {
            ui.canvas().fill(Outline{RoundedRect{card, ui.px(8)}, ui.px(3)}, ui.theme().accent);
        }
        Rect inside = card.inset(ui.px(is_narrow ? 6 : 4), ui.px(is_narrow ? 6 : 8));
        if (!is_narrow) {
            draw_label(ui, tr(entry.info().title), inside.cut_bottom(ui.px(34)),
                       ui.body().bold().aligned(Align::Centre));
        }
        pictures_.draw(ui, inside.inset(is_narrow ? 0 : ui.px(4)), entry);
    }
}

void HomeScreen::draw_actions(Ui& ui, Rect rect, std::size_t columns) {
    const std::vector<Action> actions = callbacks_.actions(*chosen_);
    std::vector<Button> row;
    for (const Action& action : actions) {
        const auto run = [this, run = action.run] {
            close();
            run();
        };
        row.push_back(
            {action.id, action.label, run, Icon::None,
             &action == &actions.front() ? Button::Style::Primary : Button::Style::Normal});
        if (row.size() == columns || &action == &actions.back()) {
            draw_buttons(ui, rect.cut_top(ui.px(56)).cut_top(ui.px(48)), std::exchange(row, {}));
        }
    }
    ui.set_default(actions.front().id);
}

void HomeScreen::draw_unfinished(Ui& ui, Rect rect) {
    Rect heading = rect.cut_top(ui.px(56)).inset(0, ui.px(8));
    draw_button(ui, heading.cut_right(ui.px(112)),
                {.id = "your_games",
                 .label = tr("Your games"),
                 .action = callbacks_.show_library,
                 .tooltip = tr("All your games and results")});
    heading.cut_right(ui.px(8));
    draw_label(ui, tr("Games to continue"), heading, ui.body().bold());
    draw_background(ui, {rect, ui.px(8)}, ui.theme().panel);
    rect = rect.inset(ui.px(4));
    const std::vector<const LibraryLine*> lines = games_to_continue();
    if (lines.empty() && !reader_.is_reading()) {
        draw_label(ui, tr("A game that you leave waits for you here"), rect.inset(ui.px(8), 0),
                   ui.body().in(ui.theme().quiet_text).aligned(Align::Centre));
    }
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const Rect row = rect.cut_top(GameRows::row_height(ui));
        const auto open = [this, path = lines[index]->path] {
            close();
            callbacks_.open(path);
        };
        draw_control(ui, {"continue_" + std::to_string(index), row, open}, pure_black.faded(0));
        rows_.draw(ui, row.inset(ui.px(8), 0), *lines[index]);
    }
}

void HomeScreen::draw(Ui& ui) {
    const Rect window = ui.canvas().bounds();
    draw_backdrop(ui, 0, nullptr);
    ui.canvas().fill(window, ui.theme().table);
    Rect rect = window.inset(ui.px(window.width < ui.px(700) ? 8 : 16));
    rect = Rect::around(rect.centre(), std::min(rect.width, ui.px(880)), rect.height).snapped();
    Rect top = rect.cut_top(ui.px(48)).cut_top(ui.px(40));
    draw_button(
        ui, top.cut_right(ui.px(40)),
        {"close", "", closer(), Icon::Close, Button::Style::Quiet, tr("Back to the board (Esc)")});
    top.cut_right(ui.px(8));
    draw_button(ui, top.cut_right(ui.px(136)),
                {.id = "paste_message",
                 .label = tr("Paste a move"),
                 .action = callbacks_.paste_message,
                 .tooltip = tr("From someone far away (Ctrl+V)")});
    ui.canvas().text(tr("Parlor"), top, ui.large().in(ui.theme().accent));
    scroller_.draw_page(
        ui, "home", rect, [&](float width) { return measures(ui, width).total(); },
        [&](Rect page) {
            const Measures heights = measures(ui, page.width);
            draw_games(ui, page.cut_top(heights.games));
            Rect words = page.cut_top(heights.summary);
            draw_label(ui, tr(chosen_->info().title),
                       words.cut_top(ui.px(48)).cut_bottom(ui.px(40)), ui.large());
            ui.canvas().paragraph(
                summary_, words,
                heights.action_columns > 2 ? ui.body().in(ui.theme().quiet_text) : ui.small());
            draw_actions(ui, page.cut_top(heights.actions), heights.action_columns);
            draw_unfinished(ui, page);
        });
}

}  // namespace parlor::app::ui
