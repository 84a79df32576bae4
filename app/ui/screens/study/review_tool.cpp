#include "app/ui/screens/study/review_tool.hpp"

#include <fmt/format.h>

#include "app/ui/screens/common/grades.hpp"
#include "app/ui/screens/common/puzzle_saving.hpp"
#include "app/ui/screens/common/review_text.hpp"
#include "render/widgets/charts.hpp"

namespace parlor::app::ui {

ReviewTool::ReviewTool(ToolContext bench, std::vector<Seat> own_seats)
    : context_{std::move(bench)},
      own_seats_{std::move(own_seats)},
      news_{context_.desk.host().wake},
      reviewer_{context_.desk.host().wake},
      judge_{context_.desk.host().wake} {}

void ReviewTool::suspend() {
    judge_.cancel();
    trying_from_.reset();
    if (reviewer_.is_pending()) {
        reviewer_.cancel();
        line_.clear();
        revision_ = -1;
    }
}

void ReviewTool::start(std::vector<Study::Id> line) {
    reviewer_.cancel();
    news_.take();
    line_ = std::move(line);
    match_ = context_.study.transcript().match_at(MoveTree::root);
    take_in({});
    reviewer_.start(
        [this, match = *match_, &entry = context_.board.entry()](const std::stop_token& stop) {
            return review_game(*entry.make_analyst(), match, stop,
                               [this](const Review& so_far) { news_.post(so_far); });
        });
}

void ReviewTool::take_in(Review review) {
    review_ = std::move(review);
    if (shown_fault_ >= review_.moves.size()) {
        shown_fault_.reset();
    }
    grades_.clear();
    for (std::size_t ply = 0; ply < review_.moves.size(); ++ply) {
        if (review_.moves[ply].grade != Grade::Sound) {
            grades_[line_[ply + 1]] = review_.moves[ply].grade;
        }
    }
    context_.desk.redraw();
}

void ReviewTool::update() {
    if (std::exchange(revision_, context_.study.revision()) != context_.study.revision()) {
        const MoveTree& tree = context_.study.tree();
        std::vector<Study::Id> main_line = tree.path_to(tree.line_end(MoveTree::root));
        main_line.insert(main_line.begin(), MoveTree::root);
        // After an undo, another move may have been given the same id.
        bool is_as_reviewed = main_line == line_;
        for (std::size_t ply = 1; is_as_reviewed && ply < line_.size(); ++ply) {
            is_as_reviewed = tree.move(line_[ply]) == match_->move_at(ply - 1);
        }
        if (!is_as_reviewed) {
            start(std::move(main_line));
        }
    }
    if (auto whole = reviewer_.take()) {
        news_.take();
        take_in(*std::move(whole));
        keep_mistakes(context_.desk, context_.board.entry(), *match_, review_, own_seats_);
    } else if (auto part = news_.take()) {
        take_in(*std::move(part));
    }
    if (shown_fault_ != step()) {
        shown_fault_.reset();
    }
    if (trying_from_ != context_.study.node()) {
        trying_from_.reset();
        judge_.cancel();
    }
    if (const auto verdict = judge_.take()) {
        judge_attempt(*verdict);
    }
}

bool ReviewTool::intercept(Move move) {
    if (!trying_from_) {
        return false;
    }
    attempt_ = move;
    feedback_ = "Let's see…";
    judge_.start([move, at = context_.study.match(),
                  &entry = context_.board.entry()](const std::stop_token& stop) {
        return review_move(*entry.make_analyst(), at, move, stop);
    });
    return true;
}

void ReviewTool::judge_attempt(const MoveReview& verdict) {
    const std::string move =
        context_.board.view().caption(context_.study.match().state(), attempt_);
    if (verdict.grade == Grade::Sound) {
        context_.desk.toast("Yes! " + move + " is a good move");
        context_.play(attempt_);
    } else {
        feedback_ = fmt::format("Not {}: it costs {} points. {}", move, points_lost(verdict),
                                verdict.explanation);
        context_.desk.play(Sound::Illegal);
        context_.desk.redraw();
    }
}

std::optional<std::size_t> ReviewTool::step() const {
    const std::size_t ply = context_.study.match().ply();
    return ply < line_.size() && line_[ply] == context_.study.node() ? std::optional{ply}
                                                                     : std::nullopt;
}

std::optional<std::size_t> ReviewTool::subject() const {
    if (shown_fault_) {
        return shown_fault_;
    }
    const std::size_t ply = step().value_or(0);
    return ply > 0 && ply <= review_.moves.size() ? std::optional{ply - 1} : std::nullopt;
}

std::vector<Suggestion> ReviewTool::suggestions() const {
    if (trying_from_ || !shown_fault_) {
        return {};
    }
    return {{review_.moves[*shown_fault_].better.value().move}};
}

void ReviewTool::show_fault(std::size_t ply) {
    context_.go_to(line_[ply]);
    shown_fault_ = ply;
}

void ReviewTool::go_to_next_fault() {
    // From a variation, the search goes on from where it left the main line.
    const std::vector<Study::Id> path = context_.study.tree().path_to(context_.study.node());
    const auto on_line =
        std::mismatch(path.begin(), path.end(), line_.begin() + 1, line_.end()).first;
    const auto passed =
        static_cast<std::size_t>(on_line - path.begin()) + (step() && !shown_fault_ ? 0 : 1);
    for (std::size_t i = 0; i < review_.moves.size(); ++i) {
        if (const std::size_t ply = (passed + i) % review_.moves.size();
            review_.moves[ply].better) {
            trying_from_.reset();
            show_fault(ply);
            return;
        }
    }
}

std::pair<std::string, Color> ReviewTool::heading() const {
    const Theme& theme = context_.board.theme();
    if (trying_from_) {
        return {"Find a better move", theme.accent};
    }
    if (!subject()) {
        return {is_complete() ? "The whole game" : "Reviewing…", theme.text};
    }
    const MoveReview& move = review_.moves[*subject()];
    return {verdict_on(move), move.turn.by_chance ? theme.text : ink_of(move.grade, theme)};
}

void ReviewTool::draw_chances(Ui& ui, const Rect& rect) {
    Graph graph{.steps = line_.size(), .current = step()};
    graph.go_to = [this](std::size_t ply) {
        if (ply > 0 && ply <= review_.moves.size() && review_.moves[ply - 1].better) {
            show_fault(ply - 1);
        } else if (ply < line_.size() && ply != step()) {
            context_.go_to(line_[ply]);
        }
    };
    if (!review_.at_start.empty()) {
        graph.shares.push_back(review_.at_start);
    }
    for (const MoveReview& move : review_.moves) {
        if (move.grade != Grade::Sound) {
            const std::size_t band = std::min(index_of(move.turn.seat), move.after.size() - 2);
            graph.marks.push_back({graph.shares.size(), band, look_of(move.grade).color});
        }
        graph.shares.push_back(move.after);
    }
    while (graph.colors.size() < review_.at_start.size()) {
        graph.colors.push_back(context_.board.color_of(seat_at(graph.colors.size())));
    }
    draw_graph(ui, "Graph", rect, graph);
}

std::vector<Action> ReviewTool::actions() {
    using enum Action::Place;
    const auto ply = subject();
    const auto try_again = [this, ply] {
        show_fault(ply.value());
        trying_from_ = line_[*ply];
        feedback_ = "Play it on the board.";
    };
    const auto next_fault = [this] { go_to_next_fault(); };
    return {trying_from_
                ? Action{"Show me", KeyOnly, Icon::None, {{SDLK_y}}, [this] { stop_trying(); }}
                : Action{"Try again",
                         KeyOnly,
                         Icon::None,
                         {{SDLK_y}},
                         try_again,
                         ply && review_.moves[*ply].better},
            {"Next fault", KeyOnly, Icon::None, {{SDLK_x}}, next_fault, !grades_.empty()}};
}

void ReviewTool::draw_buttons(Ui& ui, const Rect& row) {
    const std::vector<Action> both = actions();
    Button again = both.front().button();
    again.style = trying_from_ ? Button::Style::Normal : Button::Style::Primary;
    draw_button(ui, row.column(0, 2, ui.px(8)), again);
    draw_button(ui, row.column(1, 2, ui.px(8)), both.back().button());
}

void ReviewTool::draw(Ui& ui, Rect& rect) {
    if (!match_ || match_->length() == 0) {
        ui.canvas().text("There are no moves to review", rect.cut_top(ui.px(32)), ui.small());
        return;
    }
    const bool is_cramped = rect.height < ui.px(320);
    draw_chances(ui, rect.cut_top(ui.px(is_cramped ? 48 : 96)));
    if (const Rect bar = rect.cut_top(ui.px(8)).cut_bottom(ui.px(4)); !is_complete()) {
        draw_progress_bar(
            ui, bar,
            static_cast<double>(review_.moves.size()) / static_cast<double>(match_->length()));
    }

    const auto [title, color] = heading();
    ui.canvas().text(title, rect.cut_top(ui.px(24)), ui.body().bold().in(color));
    std::string text = feedback_;
    if (!trying_from_) {
        const auto ply = subject();
        text = ply ? remarks_on(review_.moves[*ply], *match_, *ply, context_.board.view())
                   : summary_of(review_, *match_->state_at(0));
    }
    // The room is the same for every move, so that the buttons stay under the pointer.
    const TextStyle style = ui.small().in(ui.theme().text);
    const std::size_t lines = std::max<std::size_t>(is_cramped ? 4 : 3, review_.at_start.size());
    const Rect words = rect.cut_top(std::ceil(style.line_height() * real(lines)) + ui.px(4));
    ui.canvas().clipped(words).paragraph(text, words, style);
    draw_buttons(ui, rect.cut_top(ui.target(is_cramped ? 32 : 40)));
}

}  // namespace parlor::app::ui
