#include "app/ui/dialogs/dice_dialog.hpp"

#include <numeric>

#include "engine/core/translation.hpp"
#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {

DiceDialog::DiceDialog(const BoardPresenter& board) {
    const Match& match = board.match();
    for (std::size_t seat = 0; seat < board.names().seats.size(); ++seat) {
        seats_.push_back({board.names()[seat_at(seat)], board.color_of(seat_at(seat))});
    }
    for (std::size_t ply = 0; ply < match.ply(); ++ply) {
        const State& state = *match.state_at(ply);
        if (!state.turn().by_chance) {
            continue;
        }
        const std::vector<Move> rolls = state.legal_moves();
        for (SeatRolls& seat : seats_) {
            seat.counts.resize(rolls.size());
        }
        const auto roll =
            static_cast<std::size_t>(std::ranges::find(rolls, match.move_at(ply)) - rolls.begin());
        highest_count_ =
            std::max(highest_count_, ++seats_[index_of(state.turn().seat)].counts.at(roll));
    }
}

void DiceDialog::draw_seat(const Ui& ui, Rect rect, const SeatRolls& seat) const {
    const Canvas canvas = ui.canvas();
    const int total = std::reduce(seat.counts.begin(), seat.counts.end());
    Rect heading = rect.cut_top(ui.px(24));
    canvas.text(tr_plural("{count} roll", "{count} rolls", static_cast<std::uint64_t>(total)),
                heading.cut_right(ui.px(72)), ui.small().aligned(Align::Right));
    canvas.text(seat.name, heading, ui.body().bold());
    rect.cut_bottom(ui.px(8));
    const Rect numbers = rect.cut_bottom(ui.px(20));
    const float unit = (rect.height - ui.px(18)) / real(highest_count_);
    for (std::size_t face = 0; face < seat.counts.size(); ++face) {
        Rect column = rect.column(face, seat.counts.size(), ui.px(8));
        canvas.fill(column.cut_bottom(std::max(1.F, std::round(unit * real(seat.counts[face])))),
                    seat.color);
        canvas.text(tr("{count}×", {{"count", seat.counts[face]}}), column.cut_bottom(ui.px(18)),
                    ui.small().aligned(Align::Centre));
        canvas.text(std::to_string(face + 1), numbers.column(face, seat.counts.size(), ui.px(8)),
                    ui.body().bold().aligned(Align::Centre));
    }
}

void DiceDialog::draw(Ui& ui) {
    const float pitch = ui.px(120);
    const float height = pitch * real(seats_.size());
    const Rect rect = draw_dialog(ui, tr("The dice so far"), ui.px(400), height, closer());
    scroller_.draw(ui, "dice", rect, height, [&](Rect page) {
        for (const SeatRolls& seat : seats_) {
            draw_seat(ui, page.cut_top(pitch), seat);
        }
    });
}

}  // namespace parlor::app::ui
