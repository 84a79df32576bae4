#include "app/ui/screens/study/study_heading.hpp"

#include "app/ui/screens/study/labels.hpp"
#include "engine/core/text.hpp"

namespace parlor::app::ui {

void draw_study_heading(const Ui& ui, Rect row, const Study& study) {
    const Transcript& game = study.transcript();
    row = row.inset(ui.px(8), ui.px(4));
    const TextStyle style = ui.small().bold().in(ui.theme().text);
    const Rect upper = row.cut_top(row.height / 2);
    const bool has_players = game.start->seat_names().size() == 2 &&
                             !game.tag(game.start->seat_title(Seat::First)).empty();
    if (!has_players) {
        ui.canvas().text(game.tag("Event").empty() ? tr("Study") : game.tag("Event"), upper, style);
        ui.canvas().text(turn_label(study.match().state()), row, ui.small());
        return;
    }
    const std::string names =
        player_name(game, Seat::First) + " – " + player_name(game, Seat::Second);
    if (ui.canvas().fonts().width(names, style) > row.width) {
        ui.canvas().text(player_name(game, Seat::First), upper, style);
        ui.canvas().text(player_name(game, Seat::Second), row, style);
        return;
    }
    ui.canvas().text(names, upper, style);
    const std::string about{trimmed(game.tag("Event") + "  " + game.tag("Date"))};
    ui.canvas().text(about.empty() ? turn_label(study.match().state()) : about, row, ui.small());
}

}  // namespace parlor::app::ui
