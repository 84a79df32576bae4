#include "app/ui/dialogs/library/results_page.hpp"

#include "app/session/levels.hpp"
#include "engine/core/translation.hpp"
#include "render/widgets/controls.hpp"

namespace parlor::app::ui {
namespace {

void draw_figures(const Ui& ui, Rect& row, const std::array<std::string, 3>& figures,
                  const TextStyle& style) {
    const Rect columns = row.cut_right(ui.px(row.width < ui.px(400) ? 126 : 192));
    for (std::size_t i = 0; i < figures.size(); ++i) {
        ui.canvas().text(figures[i], columns.column(i, figures.size()),
                         style.aligned(Align::Centre));
    }
}

void draw_result_row(const Ui& ui, Rect row, const ResultRow& result) {
    row = row.inset(ui.px(4));
    ui.canvas().text(result.kind.title(), row.cut_top(ui.px(16)), ui.small());
    const auto [won, drawn, lost] = result.tally;
    draw_figures(ui, row, {std::to_string(won), std::to_string(drawn), std::to_string(lost)},
                 ui.body().bold());
    draw_label(
        ui,
        result.level ? level_title(*result.level) : tr("Against {name}", {{"name", result.rival}}),
        row, ui.body());
}

}  // namespace

void ResultsPage::set_results(std::vector<PlayedResult> results) {
    results_ = std::move(results);
    people_ = people_in(results_);
    choose(chosen_ < people_.size() ? chosen_ : 0);
}

void ResultsPage::choose(std::size_t person) {
    chosen_ = person;
    rows_ = people_.empty() ? std::vector<ResultRow>{} : results_of(people_[person], results_);
    scroller_.rewind();
}

void ResultsPage::draw(Ui& ui, Rect rect) {
    if (people_.empty()) {
        draw_list_background(ui, rect);
        draw_label(ui, tr("Finish a game, and its result is counted here"), rect.inset(ui.px(8)),
                   ui.body().in(ui.theme().quiet_text).aligned(Align::Centre));
        return;
    }
    std::vector<std::string> labels = people_;
    std::ranges::replace(labels, std::string{}, tr("No name"));
    draw_segments(ui, rect.cut_top(ui.px(48)).cut_top(ui.px(40)),
                  {"person", static_cast<int>(chosen_), 0, static_cast<int>(labels.size()) - 1,
                   [this](int index) { choose(static_cast<std::size_t>(index)); }},
                  labels);
    const float pitch = ui.px(56);
    Rect heads = rect.cut_top(ui.px(24)).inset(ui.px(8), 0);
    heads.cut_right(pitch * real(rows_.size()) > rect.height - ui.px(8) ? ui.px(12) : 0);
    draw_figures(ui, heads, {tr("Won"), tr("Drawn"), tr("Lost")}, ui.small());
    draw_list_background(ui, rect);
    scroller_.draw_rows(
        ui, "results", rect.inset(ui.px(4)), rows_.size(), pitch,
        [&](std::size_t index, Rect row) { draw_result_row(ui, row, rows_[index]); });
}

}  // namespace parlor::app::ui
