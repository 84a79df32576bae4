#include "app/ui/screens/study/collection_dialog.hpp"

#include <array>
#include <cmath>

#include <fmt/format.h>

#include "app/storage/document.hpp"
#include "app/ui/screens/study/labels.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {

CollectionDialog::CollectionDialog(CollectionFilters& filters, StatePtr position,
                                   Callbacks callbacks)
    : filters_{filters},
      position_{std::move(position)},
      callbacks_{std::move(callbacks)},
      has_mixed_rules_{has_mixed_rules(*filters.collection)},
      diagnosis_{capitalized(filters.collection->diagnosis())} {}

void CollectionDialog::refilter() {
    GameFilter filter{filters_.player.text(), filters_.event.text()};
    if (filters_.result > 0) {
        filter.result = static_cast<Collection::Result>(filters_.result);
    }
    const std::pair wanted{filter, filters_.is_by_position};
    if (wanted == applied_) {
        return;
    }
    if (applied_) {
        filters_.list.reset();
    }
    applied_ = wanted;
    const Collection& games = *filters_.collection;
    shown_ = filtered(games, filters_.is_by_position ? games.visits(*position_) : all_games(games),
                      filter);
}

void CollectionDialog::draw_filters(Ui& ui, Rect& rect) {
    const float gap = ui.px(8);
    const bool is_narrow = rect.width < ui.px(420);
    Rect names = rect.cut_top(ui.px(48)).cut_top(ui.px(40));
    Rect solve;
    if (callbacks_.solve) {
        const float width = std::round(names.width / 3);
        solve = is_narrow ? rect.cut_bottom(ui.px(44)).cut_bottom(ui.px(40))
                          : names.cut_right(width + gap).cut_right(width);
    }
    filters_.player.draw(ui, names.column(0, 2, gap), "player", tr("Player"));
    filters_.event.draw(ui, names.column(1, 2, gap), "event", tr("Event"));

    Rect choices = rect.cut_top(ui.px(48)).cut_top(ui.px(40));
    const Rect toggle = is_narrow
                            ? rect.cut_top(ui.px(40))
                            : choices.cut_right(std::min(ui.px(248), choices.width / 2 - gap / 2));
    choices.cut_right(is_narrow ? 0 : gap);
    // Which colour has the first seat depends on the rules.
    const std::string first_won = has_mixed_rules_ ? "1–0" : won_label(*position_, Seat::First);
    const std::string second_won = has_mixed_rules_ ? "0–1" : won_label(*position_, Seat::Second);
    draw_segments(
        ui, choices,
        {"result", filters_.result, 0, 3, [this](int result) { filters_.result = result; }},
        {tr("Any"), first_won, tr("Draw"), second_won});
    draw_toggle(ui, toggle, "by_position", tr("Reached this position"), filters_.is_by_position,
                [this] { filters_.is_by_position = !filters_.is_by_position; });
    if (callbacks_.solve) {
        draw_button(
            ui, solve,
            {.id = "solve_file",
             .label = tr("Solve as problems"),
             .action = callbacks_.solve,
             .tooltip = tr("Hide the moves of every game in this file, and find them yourself")});
    }
}

void CollectionDialog::draw_game(const Ui& ui, std::size_t game, Rect row) const {
    const Canvas canvas = ui.canvas();
    const Collection::Summary summary = filters_.collection->summary(game);
    const auto results = summary.points_for_win == 2 ? std::array{"", "2–0", "1–1", "0–2"}
                                                     : std::array{"", "1–0", "½–½", "0–1"};
    const auto known = [](std::string_view name) { return name.empty() ? "?" : name; };

    const float number_width =
        canvas.fonts().width(std::to_string(filters_.collection->size()), ui.small()) + ui.px(4);
    canvas.text(std::to_string(game + 1), row.cut_left(number_width),
                ui.small().aligned(Align::Right));
    row.cut_left(ui.px(12));
    canvas.text(results.at(static_cast<std::size_t>(summary.result)), row.cut_right(ui.px(48)),
                ui.body().aligned(Align::Right));
    // A narrow list has room for the date or the rules, but not for both.
    if (row.width > ui.px(has_mixed_rules_ ? 400 : 300)) {
        canvas.text(summary.date, row.cut_right(ui.px(96)), ui.small().aligned(Align::Right));
    }
    if (has_mixed_rules_ && (summary.fault == nullptr || summary.fault->ply > 0)) {
        canvas.text(choice_label(filters_.rules, summary.rules), row.cut_right(ui.px(96)),
                    ui.small().aligned(Align::Right));
    }
    Rect lower = row.inset(0, ui.px(4));
    const bool is_unnamed = summary.first_player.empty() && summary.second_player.empty();
    const std::string event = summary.event.empty() ? tr("Untitled") : std::string{summary.event};
    canvas.text(is_unnamed ? event
                           : fmt::format("{} – {}", known(summary.first_player),
                                         known(summary.second_player)),
                lower.cut_top(lower.height * 0.55F), ui.body());
    if (summary.fault != nullptr) {
        canvas.text(fault_line(*summary.fault), lower, ui.small().in(ui.theme().warning));
    } else if (is_unnamed) {
        canvas.text(summary.plies == 0
                        ? tr("A position")
                        : tr_plural("{count} move", "{count} moves", (summary.plies + 1) / 2),
                    lower, ui.small());
    } else {
        canvas.text(summary.event, lower, ui.small());
    }
}

void CollectionDialog::draw_footer(Ui& ui, Rect footer) {
    const std::string& rules = filters_.assumed_rules;
    const float width = std::min(ui.px(232), footer.width * (rules.empty() ? 0.6F : 0.37F));
    if (!filters_.encoding.empty()) {
        draw_button(
            ui, footer.cut_right(width),
            {"encoding", encoding_label(filters_.encoding), callbacks_.choose_encoding, Icon::None,
             Button::Style::Quiet, tr("Choose another if the names look wrong")});
    }
    if (!rules.empty()) {
        draw_button(
            ui, footer.cut_right(width),
            {"file_rules", read_as_label(rules), callbacks_.choose_rules, Icon::None,
             Button::Style::Quiet, tr("Choose other rules for the games that do not name theirs")});
    }
    draw_label(ui,
               tr_plural("{shown} of {count} game", "{shown} of {count} games",
                         filters_.collection->size(), {{"shown", shown_.size()}}),
               footer, ui.small());
}

void CollectionDialog::draw(Ui& ui) {
    ui.offer_focus("player");
    refilter();
    Rect rect = draw_dialog(ui, filters_.title, ui.px(768), ui.px(640), closer());
    draw_filters(ui, rect);
    if (!diagnosis_.empty()) {
        const TextStyle style = ui.small().in(ui.theme().warning);
        const float height = ui.canvas().paragraph_height(diagnosis_, rect.width, style);
        ui.canvas().paragraph(diagnosis_, rect.cut_top(height + ui.px(8)), style);
    }
    draw_footer(ui, rect.cut_bottom(ui.px(40)).cut_bottom(ui.px(32)));

    const auto open = [this](std::size_t index) {
        close();
        callbacks_.open(shown_[index]);
    };
    filters_.list.draw(
        ui, "file_games", rect,
        {shown_.size(), ui.px(48),
         [&](std::size_t index, Rect row) { draw_game(ui, shown_[index].game, row); }, open,
         tr("No game matches")});
    ui.set_default("file_games");
}

}  // namespace parlor::app::ui
