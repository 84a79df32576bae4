#include "app/ui/dialogs/library/game_rows.hpp"

#include "engine/core/translation.hpp"
#include "render/widgets/controls.hpp"

namespace parlor::app::ui {

void GameRows::draw_picture(const Ui& ui, const Rect& rect, const LibraryLine& line) {
    constexpr std::size_t most_pictures = 64;
    if (pictures_.size() > most_pictures) {
        pictures_ = {};
    }
    const auto paint = [&](Canvas blank) {
        std::unique_ptr<View>& view = views_[&line.kind.entry()];
        view = view ? std::move(view) : line.kind.entry().view_factory()();
        const Match match{line.kind.game(), line.state};
        view->draw(
            blank,
            {.match = match, .theme = ui.theme(), .area = blank.bounds(), .is_borderless = true});
    };
    const Extent size{rounded(rect.width), rounded(rect.width)};
    ui.canvas().draw_centred(pictures_.get(line.path, size, ui.theme(), ui.canvas().fonts(), paint),
                             rect.centre());
}

void GameRows::draw(const Ui& ui, Rect row, const LibraryLine& line) {
    const Canvas canvas = ui.canvas();
    const bool is_narrow = row.width < ui.px(400);
    draw_picture(ui, row.cut_left(ui.px(row.width < ui.px(240) ? 40 : 60)), line);
    row.cut_left(ui.px(is_narrow ? 8 : 12));
    const TextStyle result =
        ui.small().bold().in(line.can_be_played_on ? ui.theme().accent : ui.theme().text);
    if (is_narrow) {
        row = row.inset(0, ui.px(2));
        std::string note = line.kind.title() + " · " + line.date;
        for (const std::string& shorter : {tr(line.kind.entry().info().title), line.date}) {
            note = canvas.fonts().width(note, ui.small()) <= row.width ? note : shorter;
        }
        canvas.text(note, row.cut_bottom(ui.px(16)), ui.small());
        canvas.text(line.result, row.cut_bottom(ui.px(18)), result);
        draw_label(ui, line.heading(), row, ui.body().bold());
        return;
    }
    row = row.inset(0, ui.px(12));
    Rect upper = row.cut_top(row.height * 0.55F);
    const float result_width = std::min(canvas.fonts().width(line.result, result), upper.width / 3);
    canvas.text(line.result, upper.cut_right(result_width + ui.px(8)),
                result.aligned(Align::Right));
    canvas.text(line.heading(), upper, ui.body().bold());
    canvas.text(line.date, row.cut_right(ui.px(88)), ui.small().aligned(Align::Right));
    canvas.text(line.kind.title() + (line.labels.title.empty() ? "" : " · " + line.players), row,
                ui.small());
}

}  // namespace parlor::app::ui
