#include "app/ui/screens/study/study_heading.hpp"

#include "app/ui/screens/study/labels.hpp"
#include "engine/core/text.hpp"

namespace parlor::app::ui {

void draw_study_heading(const Ui& ui, Rect row, const Study& study, const SeatNames& seats) {
    const Canvas canvas = ui.canvas();
    const Transcript& game = study.transcript();
    row = row.inset(ui.px(4), ui.px(2));
    const TextStyle style = ui.small().bold().in(ui.theme().text);
    const bool is_pair = seats.seats.size() == 2;
    std::string names;
    for (std::size_t index = 0; index < seats.seats.size(); ++index) {
        if (is_pair || !seats.seats[index].player.empty()) {
            names += (names.empty() ? "" : " – ") + seats[seat_at(index)];
        }
    }
    const bool has_players =
        !names.empty() && !game.tag(game.start->seat_title(Seat::First)).empty();
    const Rect upper = row.cut_top(row.height / 2);
    if (has_players && is_pair && canvas.fonts().width(names, style) > row.width) {
        canvas.text(seats[Seat::First], upper, style);
        canvas.text(seats[Seat::Second], row, style);
        return;
    }
    const std::string event = game.tag("Event");
    const std::string title = event.empty() ? tr("Study") : event;
    canvas.text(has_players ? names : title, upper, style);
    // The first of these that has words, and room for them.
    for (const std::string& line :
         {has_players ? std::string{trimmed(event + "  " + game.tag("Date"))} : "",
          game.tag("Date"), turn_label(study.match().state())}) {
        if (!line.empty() && canvas.fonts().width(line, ui.small()) <= row.width) {
            canvas.text(line, row, ui.small());
            return;
        }
    }
}

}  // namespace parlor::app::ui
