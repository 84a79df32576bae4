#include "app/ui/panels/move_list.hpp"

#include <utility>

#include "app/ui/panels/numbering.hpp"
#include "app/ui/panels/seat_cards.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app::ui {
namespace {

std::string caption_of(const ListedTurn& turn, const BoardPresenter& board) {
    std::string text;
    for (std::size_t ply = turn.first; ply < turn.end; ++ply) {
        text += (text.empty() ? "" : "  ") +
                board.view().caption(*board.match().state_at(ply), board.match().move_at(ply));
    }
    return text;
}

/// Each row holds turns by different seats, in order.
std::vector<std::vector<ListedTurn>> rows_of(const std::vector<ListedTurn>& turns,
                                             bool in_columns) {
    std::vector<std::vector<ListedTurn>> rows;
    for (const ListedTurn& turn : turns) {
        if (rows.empty() || !in_columns || rows.back().back().seat >= turn.seat) {
            rows.emplace_back();
        }
        rows.back().push_back(turn);
    }
    return rows;
}

void draw_turn(Ui& ui, const Rect& cell, const ListedTurn& turn, const BoardPresenter& board,
               const std::function<void(std::size_t)>& go_to) {
    const std::size_t shown = board.match().ply();
    const bool is_current = shown > turn.first && shown <= turn.end;
    const std::string caption = caption_of(turn, board);
    const Rect room = cell.inset(ui.px(8), 0);
    const auto fits = [&](const TextStyle& style) {
        return ui.canvas().fonts().width(caption, style) <= room.width;
    };
    const TextStyle style = fits(ui.body()) ? ui.body() : ui.small();
    draw_control(ui,
                 {.id = part_id("move", turn.end),
                  .rect = cell,
                  .activate = [go_to, ply = turn.end] { go_to(ply); },
                  .tooltip = fits(style) ? "" : caption,
                  .takes_focus = false},
                 ui.theme().accent.faded(is_current ? 0.12F : 0));
    ui.canvas().text(caption, room, style.in(is_current ? ui.theme().accent : ui.theme().text));
}

}  // namespace

std::vector<ListedTurn> turns_of(const Match& match, std::size_t length) {
    // A seat that plays on alone gets a new entry now and then, so that each fits its line.
    const bool has_dice = match.state_at(0)->turn().by_chance;
    constexpr std::size_t longest = 2;
    std::vector<ListedTurn> turns;
    Numbering count = Numbering::from(*match.state_at(0));
    for (std::size_t ply = 0; ply < length; ++ply) {
        const Turn turn = match.state_at(ply)->turn();
        const bool may_break = turn.by_chance || !has_dice;
        if (turns.empty() || turns.back().seat != turn.seat ||
            (may_break && ply - turns.back().first >= longest)) {
            turns.push_back(
                {turn.seat, ply, ply, count.is_first ? std::optional{count.number} : std::nullopt});
        }
        turns.back().end = ply + 1;
        count = count.after(turn.seat, match.state_at(ply + 1)->turn().seat);
    }
    return turns;
}

void MoveList::draw(Ui& ui, const Rect& rect, const BoardPresenter& board, std::size_t length,
                    const std::function<void(std::size_t)>& go_to) {
    const float row_height = ui.target(32);
    if (rect.height < row_height) {
        return;
    }
    const Canvas canvas = ui.canvas();
    draw_list_background(ui, rect);
    if (length == 0) {
        canvas.text(tr("No moves yet"), rect, ui.small().aligned(Align::Centre));
        return;
    }

    const Match& match = board.match();
    const std::vector<ListedTurn> turns = turns_of(match, length);
    const bool are_short =
        std::ranges::all_of(turns, [](const auto& turn) { return turn.end - turn.first == 1; });
    const bool in_columns = match.state().seat_names().size() == 2 &&
                            !match.state_at(0)->turn().by_chance &&
                            (are_short || rect.width >= ui.px(300));
    const auto rows = rows_of(turns, in_columns);
    const std::size_t ply = std::min(match.ply(), length);
    if (const std::pair place{ply, rect.height}; std::exchange(followed_, place) != place) {
        const auto current =
            std::ranges::find_if(rows, [&](const auto& row) { return row.back().end >= ply; });
        scroller_.reveal(static_cast<std::size_t>(current - rows.begin()));
    }

    const auto draw_row = [&](std::size_t index, Rect row) {
        const std::vector<ListedTurn>& listed = rows[index];
        const std::optional<int> number = listed.front().number;
        ui.canvas().text(number ? std::to_string(*number) : "", row.cut_left(ui.px(28)),
                         ui.small().aligned(Align::Right));
        row.cut_left(ui.px(8));
        if (!in_columns) {
            draw_seat_dot(ui, row.cut_left(ui.px(20)).centre(), board, listed.front().seat);
        }
        for (const ListedTurn& turn : listed) {
            draw_turn(ui, in_columns ? row.column(index_of(turn.seat), 2) : row, turn, board,
                      go_to);
        }
    };
    const float padding = rect.height < 2 * row_height ? 0 : ui.px(4);
    scroller_.draw_rows(ui, "moves", rect.inset(ui.px(4), padding), rows.size(), row_height,
                        draw_row);
}

}  // namespace parlor::app::ui
