#include "app/ui/panels/move_list.hpp"

#include <utility>

#include "app/session/numbering.hpp"
#include "app/ui/panels/seat_cards.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app::ui {
namespace {

void draw_listed_move(Ui& ui, Rect row, const ListedMove& listed, BoardPresenter& board,
                      const std::function<void(std::size_t)>& go_to) {
    const std::size_t shown = board.match().ply();
    const bool is_current = shown > listed.first && shown <= listed.end;
    const StatePtr& before = board.match().state_at(listed.end - 1);
    const Move move = board.match().move_at(listed.end - 1);
    const Control control{.id = part_id("move", listed.end),
                          .rect = row,
                          .activate = [go_to, ply = listed.end] { go_to(ply); },
                          .takes_focus = false};
    if (draw_control(ui, control, ui.theme().accent.faded(is_current ? 0.12F : 0)).is_hovered) {
        board.point_at(before, move);
    }
    if (row.width >= ui.px(240)) {
        ui.canvas().text(listed.number ? std::to_string(*listed.number) : "",
                         row.cut_left(ui.px(28)), ui.small().aligned(Align::Right));
    }
    draw_seat_dot(ui, row.cut_left(ui.px(28)).centre(), board, before->turn().seat);
    draw_label(ui, board.told(*before, move), row,
               ui.small().in(is_current ? ui.theme().accent : ui.theme().text));
}

}  // namespace

std::vector<ListedMove> listed_moves(const Match& match, std::size_t length) {
    std::vector<ListedMove> moves;
    Numbering count = Numbering::from(*match.state_at(0));
    for (std::size_t ply = 0; ply < length; ++ply) {
        const Turn turn = match.state_at(ply)->turn();
        if (ply == 0 || turn.by_chance || !match.state_at(ply - 1)->turn().by_chance) {
            moves.push_back(
                {ply, ply, count.is_first ? std::optional{count.number} : std::nullopt});
        }
        moves.back().end = ply + 1;
        count = count.after(turn.seat, match.state_at(ply + 1)->turn().seat);
    }
    return moves;
}

void MoveList::draw(Ui& ui, const Rect& rect, BoardPresenter& board, std::size_t length,
                    const std::function<void(std::size_t)>& go_to) {
    // A row has room for two lines.
    const float row_height = ui.target(34);
    if (rect.height < row_height) {
        return;
    }
    draw_list_background(ui, rect);
    if (length == 0) {
        ui.canvas().text(tr("No moves yet"), rect, ui.small().aligned(Align::Centre));
        return;
    }
    const std::vector<ListedMove> moves = listed_moves(board.match(), length);
    const std::size_t ply = std::min(board.match().ply(), length);
    if (const std::pair place{ply, rect.height}; std::exchange(followed_, place) != place) {
        const auto current = std::ranges::lower_bound(moves, ply, {}, &ListedMove::end);
        scroller_.reveal(static_cast<std::size_t>(current - moves.begin()));
    }
    // Whole rows only, so that none is cut through at the top.
    const float height = std::floor(rect.height / row_height) * row_height;
    scroller_.draw_rows(ui, "moves",
                        Rect::around(rect.centre(), rect.width - ui.px(8), height).snapped(),
                        moves.size(), row_height, [&](std::size_t index, Rect row) {
                            draw_listed_move(ui, row, moves[index], board, go_to);
                        });
}

}  // namespace parlor::app::ui
