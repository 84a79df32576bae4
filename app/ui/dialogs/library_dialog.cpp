#include "app/ui/dialogs/library_dialog.hpp"

#include "engine/core/translation.hpp"
#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {

LibraryDialog::LibraryDialog(FrameClock& clock, IoQueue& io, const Library& library,
                             const GameKind& kind, std::filesystem::path in_play,
                             std::function<void(const std::filesystem::path&)> open)
    : clock_{clock},
      title_{kind.is_default()
                 ? tr("Your games")
                 : tr("Your games: {rules}", {{"rules", tr(kind.rule_set()->label)}})},
      in_play_{std::move(in_play)},
      open_{std::move(open)},
      read_so_far_{clock.waker()},
      reading_{clock.waker()} {
    reading_.start([this, &io, library, kind](const std::stop_token& stop) {
        io.finish();
        return list_library(library, kind, SIZE_MAX, stop,
                            [this](const LibraryListing& so_far) { read_so_far_.post(so_far); });
    });
}

void LibraryDialog::update() {
    if (!reading_.is_pending()) {
        return;
    }
    if (auto listing = reading_.is_ready() ? reading_.take() : read_so_far_.take()) {
        listing_ = *std::move(listing);
        clock_.redraw();
    }
}

void LibraryDialog::draw_results(Ui& ui, Rect& rect) const {
    if (listing_.results.empty()) {
        return;
    }
    const Canvas canvas = ui.canvas();
    const std::map<int, Tally> tallies = tally_by_level(listing_.results);
    const auto draw_row = [&](const std::string& label, const TextStyle& style,
                              const auto& figure) {
        Rect row = rect.cut_top(ui.px(20));
        canvas.text(label, row.cut_left(ui.px(64)), ui.small());
        for (int level = min_level; level <= max_level; ++level) {
            canvas.text(figure(level),
                        row.column(static_cast<std::size_t>(level - min_level), max_level),
                        style.aligned(Align::Centre));
        }
    };
    const auto count = [&](int Tally::* kind) {
        return [&tallies, kind](int level) {
            return tallies.contains(level) ? std::to_string(tallies.at(level).*kind) : "·";
        };
    };
    const TextStyle figures = ui.small().in(ui.theme().text);
    draw_row(tr("Level"), ui.small().bold(), [](int level) { return std::to_string(level); });
    draw_row(tr("Won"), figures.bold().in(ui.theme().accent), count(&Tally::won));
    draw_row(tr("Drawn"), figures, count(&Tally::drawn));
    draw_row(tr("Lost"), figures, count(&Tally::lost));
    if (const std::string advice = level_advice(listing_.results); !advice.empty()) {
        canvas.text(advice, rect.cut_top(ui.px(32)), ui.body().in(ui.theme().accent));
    }
    rect.cut_top(ui.px(8));
}

void LibraryDialog::draw(Ui& ui) {
    Rect rect = draw_dialog(ui, title_, ui.px(720), ui.px(560), closer());
    draw_results(ui, rect);
    if (reading_.is_pending() && !listing_.lines.empty()) {
        ui.canvas().text(tr_plural("Reading… {count} game so far", "Reading… {count} games so far",
                                   listing_.lines.size()),
                         rect.cut_bottom(ui.px(28)), ui.small());
    } else if (listing_.unreadable > 0) {
        ui.canvas().text(tr("Files that are damaged, or from a newer Parlor: {count}",
                            {{"count", listing_.unreadable}}),
                         rect.cut_bottom(ui.px(28)), ui.small().in(ui.theme().warning));
    }
    // A narrow list leaves out the moves, and has the date and the result in their place.
    const bool is_narrow = rect.width < ui.px(480);
    const auto draw_line = [&](std::size_t index, Rect row) {
        const LibraryLine& line = listing_.lines[index];
        const Canvas canvas = ui.canvas();
        const std::string date = line.started.substr(0, line.started.rfind(':'));
        const bool is_in_play = line.path == in_play_;
        const std::string result = is_in_play ? tr("On the board") : line.result;
        const TextStyle style = (is_narrow ? ui.small() : ui.body())
                                    .in(is_in_play ? ui.theme().accent : ui.theme().text);
        if (!is_narrow) {
            canvas.text(date, row.cut_left(ui.px(128)), ui.small());
            canvas.text(result, row.cut_right(ui.px(112)), style.aligned(Align::Right));
        }
        row = row.inset(0, ui.px(4));
        canvas.text(line.players, row.cut_top(row.height * 0.55F), ui.body());
        canvas.text(is_narrow ? date : line.moves, row, ui.small());
        if (is_narrow) {
            canvas.text(result, row, style.aligned(Align::Right));
        }
    };
    const auto open = [this](std::size_t index) {
        close();
        open_(listing_.lines[index].path);
    };
    list_.draw(
        ui, "library", rect,
        {listing_.lines.size(), ui.px(48), draw_line, open,
         reading_.is_pending() ? tr("Reading…") : tr("Every game that you play is kept here")});
    ui.set_default("library");
}

}  // namespace parlor::app::ui
