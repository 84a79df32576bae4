#include "app/ui/screens/study/openings_tool.hpp"

#include <utility>

#include "app/session/numbering.hpp"
#include "app/ui/screens/study/labels.hpp"

namespace parlor::app::ui {
namespace {

constexpr std::size_t book_columns = 2;
constexpr std::size_t book_rows = 4;

}  // namespace

OpeningsTool::OpeningsTool(ToolContext context, ReferenceGames& reference, OverlayHost& overlays,
                           Callbacks callbacks)
    : context_{std::move(context)},
      reference_{reference},
      overlays_{overlays},
      callbacks_{std::move(callbacks)},
      analyst_{context_.board.entry().make_analyst()} {}

void OpeningsTool::suspend() {
    summarized_.reset();
    if (games_) {
        games_->suspend();
    }
}

void OpeningsTool::update() {
    if (const std::pair place{context_.study.revision(), context_.study.node()};
        std::exchange(summarized_, place) != place) {
        summary_ = summarize_opening(context_.study.match());
        context_.clock.redraw();
    }
    reference_.update();
    if (const Document& document = reference_.document();
        document.collection != filters_.collection && !overlays_.is_open()) {
        filters_ = {.collection = document.collection,
                    .title = document.path.filename().string(),
                    .encoding = "",
                    .rules = rules_option(*document.entry)};
        games_.emplace(context_, document.collection, [this] { list_games(); });
    }
    if (games_) {
        games_->update();
    }
}

void OpeningsTool::list_games() {
    const Match& match = context_.study.match();
    filters_.is_by_position = true;
    filters_.list.reset();
    overlays_.open<CollectionDialog>(filters_, match.state_at(match.ply()),
                                     CollectionDialog::Callbacks{callbacks_.look_at});
}

bool OpeningsTool::has_book() const {
    const Match& match = context_.study.match();
    return match.game().opening_book_under(match.state().options()) != nullptr;
}

float OpeningsTool::book_height(const Ui& ui) const {
    const std::size_t rows =
        std::min(book_rows, (summary_.book_moves.size() + book_columns - 1) / book_columns);
    return has_book() ? ui.px(24) + real(rows) * (ui.target(28) + ui.px(2)) : 0;
}

std::string OpeningsTool::title() const {
    if (summary_.name.empty()) {
        return has_book() ? tr("Opening book") : tr("These rules have no book");
    }
    return summary_.ballot ? tr("{opening}, ballot {number}",
                                {{"opening", summary_.name}, {"number", *summary_.ballot}})
                           : summary_.name;
}

void OpeningsTool::draw_departure(Ui& ui, const Rect& row) const {
    const Match& match = context_.study.match();
    const std::size_t ply = summary_.plies_in_book.value_or(SIZE_MAX);
    if (ply >= match.length()) {
        return;
    }
    const MoveTree& tree = context_.study.tree();
    const Study::Id before =
        tree.parent(tree.path_to(tree.line_end(context_.study.node())).at(ply));
    const State& state = *match.state_at(ply);
    const std::string move = std::to_string(move_number(match, ply)) +
                             (state.turn().seat == Seat::First ? ". " : "… ") +
                             state.move_text(match.move_at(ply));
    draw_control(ui,
                 {"left_book", row, [go_to = context_.go_to, before] { go_to(before); },
                  tr("Go to the position before that move")},
                 pure_black.faded(0));
    draw_label(ui, tr("Left the book with {move}", {{"move", move}}), row.inset(ui.px(4), 0),
               ui.small());
}

void OpeningsTool::draw_book_moves(Ui& ui, Rect rect) const {
    const Match& match = context_.study.match();
    const std::vector<Decision>& moves = summary_.book_moves;
    draw_label(ui,
               moves.empty() ? tr("The book has no move here")
                             : tr("Book moves, scored for {side}",
                                  {{"side", context_.board.names().at(Seat::First).side}}),
               rect.cut_top(ui.px(24)).inset(ui.px(4), 0), ui.small());
    Rect row;
    for (std::size_t index = 0; index < std::min(moves.size(), book_rows * book_columns); ++index) {
        const float gap = ui.px(2);
        if (index % book_columns == 0) {
            row = rect.cut_top(ui.target(28) + gap).cut_top(ui.target(28));
        }
        const Rect cell = row.column(index % book_columns, book_columns, gap);
        const Move move = moves[index].move;
        const std::string text = match.state().move_text(move);
        if (draw_control(ui, {"book." + text, cell, [play = context_.play, move] { play(move); }},
                         ui.theme().raised)
                .is_hovered) {
            context_.board.point_at(match.state_at(match.ply()), move);
        }
        const Rect words = cell.inset(ui.px(8), 0);
        ui.canvas().text(text, words, ui.small().bold().in(ui.theme().text));
        ui.canvas().text(score_for(Seat::First, match.state(), moves[index], *analyst_), words,
                         ui.small().in(ui.theme().accent).aligned(Align::Right));
    }
}

void OpeningsTool::draw_reference(Ui& ui, Rect& rect) {
    const Rect row = rect.cut_top(ui.target(32));
    draw_buttons(ui, row,
                 {{.id = "choose_reference",
                   .label = reference_.is_reading() ? tr("Reading") : tr("Reference file"),
                   .action = [this] { reference_.choose(); },
                   .tooltip = tr("Choose a file of games to compare your lines with")},
                  {.id = "start_drill",
                   .label = tr("Drill"),
                   .action = callbacks_.drill,
                   .tooltip = tr("Drill your lines (D)")}});
    if (games_) {
        ui.canvas().text(filters_.title, rect.cut_top(ui.px(28)).inset(ui.px(4), 0), ui.small());
        games_->draw(ui, rect);
    }
}

void OpeningsTool::draw_contents(Ui& ui, Rect& rect) {
    draw_label(ui, title(), rect.cut_top(ui.px(28)).inset(ui.px(4), 0), ui.body().bold());
    if (has_book()) {
        if (summary_.plies_in_book) {
            draw_departure(ui, rect.cut_top(ui.target(24)));
        }
        draw_book_moves(ui, rect.cut_top(book_height(ui)));
    }
    rect.cut_top(ui.px(8));
    draw_reference(ui, rect);
}

void OpeningsTool::draw(Ui& ui, Rect& rect) {
    const float least = ui.px(36) + (summary_.plies_in_book ? ui.target(24) : 0) + book_height(ui) +
                        ui.target(32) + (games_ ? ui.px(136) + ui.target(32) : 0);
    if (least <= rect.height) {
        draw_contents(ui, rect);
        return;
    }
    scroller_.draw(ui, "opening_page", rect.cut_top(rect.height), least,
                   [&](Rect page) { draw_contents(ui, page); });
}

}  // namespace parlor::app::ui
