#include "app/ui/screens/study/tree_panel.hpp"

#include <utility>

#include <fmt/format.h>

#include "app/review/review_text.hpp"
#include "app/session/numbering.hpp"
#include "app/ui/panels/seat_cards.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "render/widgets/controls.hpp"

namespace parlor::app::ui {
namespace {

constexpr float dot_room = 22;
constexpr float variation_indent = 16;
constexpr int deepest_indent = 5;

/// Flows a tree into lines of a given width.
class TreeLayout {
public:
    TreeLayout(const Ui& ui, float width, const Transcript& transcript, const BoardPresenter& board,
               TreePanel::Moves moves, const TreePanel::Grades& grades)
        : ui_{ui},
          width_{width},
          tree_{transcript.tree},
          board_{board},
          moves_{moves},
          grades_{grades} {
        add_comment(tree_.notes(MoveTree::root).comment, 0);
        add_rest_of_line(MoveTree::root, {transcript.start, Numbering::from(*transcript.start)}, 0);
        if (transcript.result) {
            const Match main_line = transcript.match_at(tree_.line_end(MoveTree::root));
            add_comment(board.entry().narrator().reason(*transcript.result, main_line.state(),
                                                        board.names()),
                        0);
        }
    }

    [[nodiscard]] std::vector<TreePanel::Line> take_lines() { return std::move(lines_); }

private:
    /// A state, and how the move made in it is numbered.
    struct Place {
        StatePtr state;
        Numbering count;

        [[nodiscard]] Place after(Move move) const {
            const StatePtr next = state->after(move);
            return {next, count.after(state->turn().seat, next->turn().seat)};
        }
    };

    // Recurses only into variations, whose depth is limited.
    void add_rest_of_line(Study::Id node, Place place, int depth) {
        while (!tree_.children(node).empty()) {
            const std::vector<Study::Id>& choices = tree_.children(node);
            add_move(choices.front(), place, depth);
            for (auto other = choices.begin() + 1; other != choices.end(); ++other) {
                break_line();
                starts_variation_ = true;
                add_move(*other, place, depth + 1);
                add_rest_of_line(*other, place.after(tree_.move(*other)), depth + 1);
                break_line();
            }
            node = choices.front();
            place = place.after(tree_.move(node));
        }
    }

    void add_move(Study::Id node, const Place& place, int depth) {
        const MoveTree::Notes& notes = tree_.notes(node);
        add_comment(notes.preface, depth);
        std::string mark = (notes.mark.starts_with('$') ? " " : "") + notes.mark;
        if (const auto graded = grades_.find(node); graded != grades_.end() && mark.empty()) {
            mark = grade_mark(graded->second);
        }
        if (moves_ == TreePanel::Moves::Written) {
            add_written_move(node, place, depth, mark);
        } else if (!is_told_by_next(node, place)) {
            add_told_move(node, place, depth, mark);
        }
        add_comment(notes.comment, depth);
    }

    /// Whether it is a roll with no notes, of which the move after it tells.
    [[nodiscard]] bool is_told_by_next(Study::Id node, const Place& place) const {
        return place.state->turn().by_chance && !tree_.children(node).empty() &&
               tree_.notes(node) == MoveTree::Notes{} &&
               !place.state->after(tree_.move(node))->turn().by_chance;
    }

    [[nodiscard]] TextStyle style_for(Study::Id node, const TextStyle& plain) const {
        return grades_.contains(node) ? plain.bold().in(ui_.theme().accent)
                                      : plain.in(ui_.theme().text);
    }

    void add_told_move(Study::Id node, const Place& place, int depth, const std::string& mark) {
        const TextStyle style = style_for(node, ui_.small());
        const float room = width_ - indent(depth);
        std::optional<Seat> dot = place.state->turn().seat;
        for (std::string& line : ui_.canvas().fonts().wrapped(
                 board_.told(*place.state, tree_.move(node)) + (mark.empty() ? "" : " " + mark),
                 style, room - ui_.px(dot_room + 8))) {
            break_line();
            add({std::move(line), style, 0, room, node, "", dot, place.state}, depth);
            if (!std::exchange(dot, std::nullopt)) {
                lines_.back().back().x += ui_.px(dot_room);
                lines_.back().back().width -= ui_.px(dot_room);
            }
        }
        break_line();
    }

    void add_written_move(Study::Id node, const Place& place, int depth, const std::string& mark) {
        const TextStyle style = style_for(node, depth == 0 ? ui_.body() : ui_.small());
        const std::string text = place.state->move_text(tree_.move(node)) + mark;
        std::string number;
        if (place.count.is_first || is_broken_) {
            const bool is_first_seat =
                place.count.is_first && place.state->turn().seat == Seat::First;
            number = fmt::format("{}{} ", place.count.number, is_first_seat ? "." : "…");
        }
        Fonts& fonts = ui_.canvas().fonts();
        const float width =
            fonts.width(number, ui_.small()) + fonts.width(text, style) + ui_.px(10);
        // A number starts a new line unless the reply to its move is likely to fit too.
        is_broken_ = is_broken_ || (place.count.is_first && x_ + width * 1.7F > width_);
        add({text, style, 0, width, node, number, std::nullopt, place.state}, depth);
    }

    void add_comment(const std::string& comment, int depth) {
        if (comment.empty()) {
            return;
        }
        // A file's comments are broken wherever its lines happened to end.
        std::string flowing;
        for (const std::string_view word : words(comment)) {
            flowing.append(flowing.empty() ? "" : " ").append(word);
        }
        const float room = width_ - indent(depth);
        for (std::string& line :
             ui_.canvas().fonts().wrapped(flowing, ui_.small(), room - ui_.px(8))) {
            break_line();
            add({std::move(line), ui_.small(), 0, room, std::nullopt}, depth);
        }
        break_line();
    }

    void add(TreePanel::Span span, int depth) {
        if (std::exchange(is_broken_, false) || x_ + span.width > width_) {
            lines_.emplace_back();
            x_ = indent(depth);
        }
        span.x = x_;
        span.depth = depth;
        span.starts_variation = std::exchange(starts_variation_, false);
        span.width = std::min(span.width, width_ - x_);
        x_ += span.width;
        lines_.back().push_back(std::move(span));
    }

    void break_line() { is_broken_ = true; }
    [[nodiscard]] float indent(int depth) const {
        return ui_.px(variation_indent) * real(std::min(depth, deepest_indent));
    }

    const Ui& ui_;
    float width_;
    const MoveTree& tree_;
    const BoardPresenter& board_;
    TreePanel::Moves moves_;
    const TreePanel::Grades& grades_;
    std::vector<TreePanel::Line> lines_;
    float x_ = 0;
    bool is_broken_ = true;
    bool starts_variation_ = false;
};

/// A line runs down beside each variation that the row is in, with a branch where one begins.
void draw_nesting(const Ui& ui, Rect row, const TreePanel::Span& first) {
    const int levels = std::min(first.depth, deepest_indent);
    const Color color = mix(ui.theme().panel, ui.theme().quiet_text, 0.5F);
    for (int level = 1; level <= levels; ++level) {
        Rect step = row.cut_left(ui.px(variation_indent)).cut_right(ui.px(9));
        ui.canvas().fill(step.cut_left(ui.px(2)), color);
        if (level == levels && first.starts_variation) {
            ui.canvas().fill(Rect::around(step.centre(), step.width, ui.px(2)).snapped(), color);
        }
    }
}

void draw_span(Ui& ui, const Rect& box, const TreePanel::Span& span, const Study& study,
               BoardPresenter& board, TreePanel::Moves moves,
               const TreePanel::Callbacks& callbacks) {
    if (span.node) {
        const Move move = study.tree().move(*span.node);
        const bool is_written = moves == TreePanel::Moves::Written;
        const Control control{
            .id = part_id("node", *span.node) + (is_written || span.dot ? "" : ".rest"),
            .rect = box,
            .activate = [go_to = callbacks.go_to, node = *span.node] { go_to(node); },
            .tooltip = is_written ? board.told(*span.before, move) : "",
            .takes_focus = false,
            .open_menu = [open = callbacks.open_menu, node = *span.node, box] { open(node, box); }};
        if (draw_control(ui, control,
                         ui.theme().accent.faded(span.node == study.node() ? 0.18F : 0))
                .is_hovered) {
            board.point_at(span.before, move);
        }
    }
    Rect room = box.inset(ui.px(4), 0);
    if (span.dot) {
        draw_seat_dot(ui, room.cut_left(ui.px(dot_room)).cut_left(ui.px(16)).centre(), board,
                      *span.dot);
    }
    ui.canvas().text(span.number, room.cut_left(ui.canvas().fonts().width(span.number, ui.small())),
                     ui.small());
    ui.canvas().text(span.text, room, span.style);
}

}  // namespace

void TreePanel::draw(Ui& ui, const Rect& rect, const Study& study, BoardPresenter& board,
                     Moves moves, const Grades& grades, const Callbacks& callbacks) {
    const float pitch = ui.target(26);
    if (rect.height < pitch) {
        return;
    }
    draw_list_background(ui, rect);
    const Rect inner = rect.inset(ui.px(4));
    if (const std::tuple key{study.revision(), grades.size(), inner.width, pitch, ui.theme(),
                             board.names(), moves};
        std::exchange(laid_out_for_, key) != key) {
        // The old lines go first, because those of a large study take many megabytes.
        lines_.clear();
        followed_.reset();
        lines_ = TreeLayout{ui, inner.width - ui.px(12), study.transcript(), board, moves, grades}
                     .take_lines();
    }
    if (lines_.empty()) {
        ui.canvas().text(tr("Make a move on the board"), rect, ui.small().aligned(Align::Centre));
    }
    const auto line_of = [&](Study::Id node) {
        return std::ranges::find_if(lines_, [&](const Line& line) {
            return std::ranges::count(line, node, &Span::node) > 0;
        });
    };
    if (const std::pair place{study.node(), rect.height};
        std::exchange(followed_, place) != place) {
        const auto& next = study.tree().children(study.node());
        // A roll with no line of its own is told by the move after it.
        auto current = line_of(study.node());
        current = current == lines_.end() && !next.empty() ? line_of(next.front()) : current;
        // The line below is shown too, since the move's comment begins there.
        const auto row = static_cast<std::size_t>(current - lines_.begin());
        scroller_.reveal(current == lines_.end() ? 0 : row, 2);
    }

    scroller_.draw_rows(ui, "moves", inner, lines_.size(), pitch, [&](std::size_t index, Rect row) {
        draw_nesting(ui, row, lines_[index].front());
        for (const Span& span : lines_[index]) {
            draw_span(ui, {row.x + span.x, row.y, span.width, row.height}, span, study, board,
                      moves, callbacks);
        }
    });
}

}  // namespace parlor::app::ui
