#include "app/window/study/review_tool.hpp"

#include <fmt/core.h>

#include "app/window/screens/puzzle_keeping.hpp"
#include "app/window/study/grades.hpp"
#include "engine/core/text.hpp"
#include "render/widgets/charts.hpp"

namespace parlor {

namespace {

/// "2 blunders, 1 inaccuracy".
std::string fault_counts(const std::map<Grade, int>& counts) {
    std::string text;
    for (const Grade grade : {Grade::Blunder, Grade::Mistake, Grade::Inaccuracy}) {
        if (const auto found = counts.find(grade); found != counts.end()) {
            text += fmt::format(
                "{}{} {}", text.empty() ? "" : ", ", found->second,
                found->second == 1 ? lowercase(look_of(grade).name) : look_of(grade).plural);
        }
    }
    return text.empty() ? "no faults" : text;
}

}  // namespace

ReviewTool::ReviewTool(Workbench bench, std::vector<Seat> own_seats)
    : bench_{std::move(bench)},
      own_seats_{std::move(own_seats)},
      news_{bench_.desk.host().wake},
      reviewer_{bench_.desk.host().wake},
      judge_{bench_.desk.host().wake} {}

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
    match_ = bench_.study.transcript().match_at(MoveTree::root);
    take_in({});
    reviewer_.start(
        [this, match = *match_, &entry = bench_.stage.entry()](const std::stop_token& stop) {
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
    bench_.desk.redraw();
}

void ReviewTool::update() {
    if (std::exchange(revision_, bench_.study.revision()) != bench_.study.revision()) {
        const MoveTree& tree = bench_.study.tree();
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
        keep_mistakes(bench_.desk, bench_.stage.entry(), *match_, review_, own_seats_);
    } else if (auto part = news_.take()) {
        take_in(*std::move(part));
    }
    if (shown_fault_ != step()) {
        shown_fault_.reset();
    }
    if (trying_from_ != bench_.study.node()) {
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
    judge_.start([move, at = bench_.study.match(),
                  &entry = bench_.stage.entry()](const std::stop_token& stop) {
        return review_move(*entry.make_analyst(), at, move, stop);
    });
    return true;
}

void ReviewTool::judge_attempt(const MoveReview& verdict) {
    const std::string move = bench_.stage.view().caption(bench_.study.match().state(), attempt_);
    if (verdict.grade == Grade::Sound) {
        bench_.desk.toast("Yes! " + move + " is a good move");
        bench_.play(attempt_);
    } else {
        feedback_ = fmt::format("Not {}: it costs {:.0f} points. {}", move, -100 * verdict.change,
                                verdict.explanation);
        bench_.desk.play(Sound::Illegal);
        bench_.desk.redraw();
    }
}

std::optional<std::size_t> ReviewTool::step() const {
    const std::size_t ply = bench_.study.match().ply();
    return ply < line_.size() && line_[ply] == bench_.study.node() ? std::optional{ply}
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
    bench_.go_to(line_[ply]);
    shown_fault_ = ply;
}

void ReviewTool::go_to_next_fault() {
    // From a variation, the search goes on from where it left the main line.
    const std::vector<Study::Id> path = bench_.study.tree().path_to(bench_.study.node());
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

std::string ReviewTool::remarks(std::size_t ply) const {
    const MoveReview& move = review_.moves[ply];
    const State& before = *match_->state_at(ply);
    const View& view = bench_.stage.view();
    const std::string mover = before.seat_title(move.turn.seat);
    if (!move.better) {
        return fmt::format("{}'s winning chance is {:.0f}%.", mover,
                           100 * move.after.at(index_of(move.turn.seat)));
    }
    return fmt::format("{} played {}. {}{}Better was {}.", mover,
                       view.caption(before, match_->move_at(ply)), move.explanation,
                       move.explanation.empty() ? "" : " ",
                       view.caption(before, move.better->move));
}

std::pair<std::string, Color> ReviewTool::heading() const {
    const Color plain = bench_.desk.theme().text;
    if (trying_from_) {
        return {"Find a better move", bench_.desk.theme().accent};
    }
    if (!subject()) {
        return {is_complete() ? "The whole game" : "Reviewing…", plain};
    }
    const MoveReview& move = review_.moves[*subject()];
    if (move.turn.by_chance) {
        return {fmt::format("Luck: {:+.0f} points", 100 * move.change), plain};
    }
    const GradeLook look = look_of(move.grade);
    if (move.grade == Grade::Sound) {
        return {"A sound move", look.color};
    }
    return {fmt::format("{}: −{:.0f} points", look.name, -100 * move.change), look.color};
}

std::string ReviewTool::summary() const {
    const State& start = *match_->state_at(0);
    const bool has_luck =
        std::ranges::any_of(review_.moves, [](const auto& move) { return move.turn.by_chance; });
    std::string text;
    for (std::size_t i = 0; i < start.seat_names().size(); ++i) {
        std::map<Grade, int> count;
        double luck = 0;
        double skill = 0;
        for (const MoveReview& move : review_.moves) {
            if (move.turn.seat == seat_at(i)) {
                ++count[move.grade];
                (move.turn.by_chance ? luck : skill) += 100 * move.change;
            }
        }
        text += (i > 0 ? "\n" : "") + start.seat_title(seat_at(i)) + ": ";
        text += has_luck ? fmt::format("luck {:+.0f}%, choices {:+.0f}%", luck, skill)
                         : fault_counts(count);
    }
    return text;
}

void ReviewTool::draw_chances(Ui& ui, const Rect& rect) {
    Graph graph{.steps = line_.size(), .current = step()};
    graph.go_to = [this](std::size_t ply) {
        if (ply > 0 && ply <= review_.moves.size() && review_.moves[ply - 1].better) {
            show_fault(ply - 1);
        } else if (ply < line_.size() && ply != step()) {
            bench_.go_to(line_[ply]);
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
        graph.colors.push_back(bench_.color_of(seat_at(graph.colors.size())));
    }
    draw_graph(ui, "Graph", rect, graph);
}

void ReviewTool::draw_buttons(Ui& ui, const Rect& row) {
    Button again{.label = "Try again",
                 .style = Button::Style::Primary,
                 .tooltip = "Go back, and look for a better move"};
    if (const auto ply = subject(); trying_from_) {
        again = {.label = "Show me",
                 .action = [this] { trying_from_.reset(); },
                 .tooltip = "Draw the better move"};
    } else if (ply && review_.moves[*ply].better) {
        again.action = [this, ply] {
            show_fault(*ply);
            trying_from_ = line_[*ply];
            feedback_ = "Play it on the board.";
        };
    }
    Button next{.label = "Next fault", .tooltip = "The next inaccuracy, mistake or blunder"};
    if (!grades_.empty()) {
        next.action = [this] { go_to_next_fault(); };
    }
    draw_button(ui, row.column(0, 2, ui.px(8)), again);
    draw_button(ui, row.column(1, 2, ui.px(8)), next);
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
        text = subject() ? remarks(*subject()) : summary();
    }
    // The room is the same for every move, so that the buttons stay under the pointer.
    const TextStyle style = ui.small().in(ui.theme().text);
    const std::size_t lines = std::max<std::size_t>(is_cramped ? 4 : 3, review_.at_start.size());
    const Rect words = rect.cut_top(std::ceil(style.line_height() * real(lines)) + ui.px(4));
    ui.canvas().clipped(words).paragraph(text, words, style);
    draw_buttons(ui, rect.cut_top(ui.px(is_cramped ? 32 : 40)));
}

}  // namespace parlor
