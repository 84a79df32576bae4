#include "app/ui/screens/study/review_tool.hpp"

#include "app/review/review_text.hpp"
#include "app/ui/dialogs/question.hpp"
#include "app/ui/screens/study/review_graph.hpp"
#include "engine/core/parallel.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app::ui {

ReviewTool::ReviewTool(ToolContext context, Services& services, const ProgressSaver& puzzles,
                       std::vector<Seat> own_seats)
    : context_{std::move(context)},
      toasts_{services.toasts},
      overlays_{services.overlays},
      sounds_{services.sounds},
      puzzles_{puzzles},
      own_seats_{std::move(own_seats)},
      progress_{context_.clock.waker()},
      reviewer_{context_.clock.waker()},
      judge_{context_.clock.waker()} {}

void ReviewTool::suspend() {
    judge_.cancel();
    trying_from_.reset();
    if (reviewer_.is_pending()) {
        reviewer_.cancel();
        line_.clear();
        revision_ = -1;
    }
}

void ReviewTool::start(std::vector<Study::Id> line, bool is_deep) {
    is_deep_ = is_deep;
    reviewer_.cancel();
    progress_.take();
    line_ = std::move(line);
    match_ = context_.study.transcript().match_at(MoveTree::root);
    set_review({});
    reviewer_.start([this, is_deep, match = *match_,
                     &entry = context_.board.entry()](const std::stop_token& stop) {
        return entry.make_analyst()->review(
            match, {is_deep, spare_core_count(), stop,
                    [this](const Review& so_far) { progress_.post(so_far); }});
    });
}

void ReviewTool::set_review(Review review) {
    review_ = std::move(review);
    if (shown_error_ &&
        (*shown_error_ >= review_.moves.size() || !review_.moves[*shown_error_].better)) {
        shown_error_.reset();
    }
    grades_.clear();
    for (std::size_t ply = 0; ply < review_.moves.size(); ++ply) {
        if (review_.moves[ply].grade != Grade::Sound) {
            grades_[line_[ply + 1]] = review_.moves[ply].grade;
        }
    }
    context_.clock.redraw();
}

void ReviewTool::update() {
    if (std::exchange(revision_, context_.study.revision()) != context_.study.revision()) {
        const MoveTree& tree = context_.study.tree();
        std::vector<Study::Id> main_line = tree.main_line();
        main_line.insert(main_line.begin(), MoveTree::root);
        // After an undo, another move may have been given the same id.
        bool is_as_reviewed = main_line == line_;
        for (std::size_t ply = 1; is_as_reviewed && ply < line_.size(); ++ply) {
            is_as_reviewed = tree.move(line_[ply]) == match_->move_at(ply - 1);
        }
        if (!is_as_reviewed) {
            start(std::move(main_line), false);
        }
    }
    if (auto whole = reviewer_.take()) {
        progress_.take();
        set_review(*std::move(whole));
        puzzles_.add_mistakes(context_.board.entry(), *match_, review_, own_seats_);
    } else if (auto part = progress_.take()) {
        set_review(*std::move(part));
    }
    if (shown_error_ != step()) {
        shown_error_.reset();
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
    feedback_ = tr("Let's see…");
    judge_.start([move, at = context_.study.match(),
                  &entry = context_.board.entry()](const std::stop_token& stop) {
        return review_move(*entry.make_analyst(), at, move, stop);
    });
    return true;
}

void ReviewTool::judge_attempt(const MoveReview& verdict) {
    if (verdict.grade == Grade::Sound) {
        toasts_.show(tr("Yes! That is a good move"));
        context_.play(attempt_);
    } else {
        feedback_ = tr_plural(
            "That costs {count} point. {reason}", "That costs {count} points. {reason}",
            static_cast<std::uint64_t>(points_lost(verdict)), {{"reason", verdict.explanation}});
        sounds_.play(Sound::Illegal);
        context_.clock.redraw();
    }
}

std::optional<std::size_t> ReviewTool::step() const {
    const std::size_t ply = context_.study.match().ply();
    return ply < line_.size() && line_[ply] == context_.study.node() ? std::optional{ply}
                                                                     : std::nullopt;
}

std::optional<std::size_t> ReviewTool::error_of_variation() const {
    const Match& shown = context_.study.match();
    const auto follows = [&](std::size_t from, const std::vector<Move>& line) {
        std::size_t ply = from;
        while (ply < shown.ply() && ply - from < line.size() &&
               shown.move_at(ply) == line[ply - from]) {
            ++ply;
        }
        return ply == shown.ply();
    };
    for (std::size_t ply = 0; ply < std::min(review_.moves.size(), shown.ply()); ++ply) {
        const MoveReview& move = review_.moves[ply];
        if (move.better && (follows(ply, move.better->line) || follows(ply, {move.better->move}) ||
                            follows(ply, move.line))) {
            return ply;
        }
        if (shown.move_at(ply) != match_.value().move_at(ply)) {
            break;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> ReviewTool::described_ply() const {
    if (shown_error_) {
        return shown_error_;
    }
    if (!step()) {
        return error_of_variation();
    }
    const std::size_t ply = step().value_or(0);
    return ply > 0 && ply <= review_.moves.size() ? std::optional{ply - 1} : std::nullopt;
}

std::vector<Suggestion> ReviewTool::suggestions() const {
    if (trying_from_ || !shown_error_) {
        return {};
    }
    return {{review_.moves[*shown_error_].better.value().move}};
}

void ReviewTool::show_error(std::size_t ply) {
    context_.go_to(line_[ply]);
    shown_error_ = ply;
}

void ReviewTool::go_to_next_error() {
    // From a variation, the search goes on from where it left the main line.
    const std::vector<Study::Id> path = context_.study.tree().path_to(context_.study.node());
    const auto on_line =
        std::mismatch(path.begin(), path.end(), line_.begin() + 1, line_.end()).first;
    const auto passed =
        static_cast<std::size_t>(on_line - path.begin()) + (step() && !shown_error_ ? 0 : 1);
    for (std::size_t i = 0; i < review_.moves.size(); ++i) {
        if (const std::size_t ply = (passed + i) % review_.moves.size();
            review_.moves[ply].better) {
            trying_from_.reset();
            show_error(ply);
            return;
        }
    }
}

std::pair<std::string, Color> ReviewTool::heading() const {
    const Theme& theme = context_.board.theme();
    if (trying_from_) {
        return {tr("Find a better move"), theme.accent};
    }
    if (!described_ply()) {
        return {is_complete() ? tr("The whole game") : tr("Reviewing…"), theme.text};
    }
    const MoveReview& move = review_.moves[*described_ply()];
    return {verdict_on(review_, *described_ply()),
            move.grade == Grade::Sound ? theme.text : theme.accent};
}

void ReviewTool::draw_chances(Ui& ui, const Rect& rect) {
    Graph graph = graph_of(review_, *match_, context_.board);
    graph.current = step();
    graph.go_to = [this](std::size_t ply) {
        if (ply > 0 && ply <= review_.moves.size() && review_.moves[ply - 1].better) {
            show_error(ply - 1);
        } else if (ply < line_.size() && ply != step()) {
            context_.go_to(line_[ply]);
        }
    };
    draw_graph(ui, "graph", rect, graph);
}

ReviewNotes ReviewTool::notes() const {
    return {review_, match_.value(), context_.board.entry().narrator(), context_.board.names()};
}

std::vector<Action> ReviewTool::game_actions() {
    const auto keep = [this] {
        context_.annotate([&](MoveTree& tree) { notes().write_all(tree); });
        toasts_.show(tr("The marks, words and lines are now in the game"));
    };
    return {{"keep_review", tr("Keep review"), {{SDLK_k}}, keep, is_complete() && !grades_.empty()},
            {"deep_review",
             tr("Deep review"),
             {},
             [this] { start(line_, true); },
             is_complete() && !is_deep_}};
}

std::vector<Action> ReviewTool::error_actions() {
    const auto ply = described_ply();
    const auto show_line = [this, ply] {
        Study::Id better = MoveTree::root;
        context_.annotate([&](MoveTree& tree) {
            better = notes().write_fault(tree, ply.value(), line_.at(*ply + 1));
        });
        context_.go_to(better);
    };
    const auto try_again = [this, ply] {
        show_error(ply.value());
        trying_from_ = line_[*ply];
        feedback_ = tr("Play it on the board.");
    };
    const bool can_try = ply && review_.moves[*ply].better;
    Action retry = trying_from_
                       ? Action{"show_answer", tr("Show me"), {{SDLK_y}}, [this] { stop_trying(); }}
                       : Action{"try_again", tr("Try again"), {{SDLK_y}}, try_again, can_try};
    return {std::move(retry).key_only(),
            Action{"show_line", tr("Show line"), {{SDLK_w}}, show_line, can_try && !trying_from_}
                .key_only()};
}

Action ReviewTool::next_error_action() {
    return Action{"next_error",
                  tr("Next fault"),
                  {{SDLK_x}},
                  [this] { go_to_next_error(); },
                  !grades_.empty()}
        .key_only();
}

void ReviewTool::make_puzzles(Seat own_seat) {
    own_seats_ = {own_seat};
    puzzles_.add_mistakes(context_.board.entry(), match_.value(), review_, own_seats_);
    const bool has_mistakes = std::ranges::any_of(review_.moves, [&](const MoveReview& move) {
        return move.turn.seat == own_seat && move.grade >= Grade::Mistake;
    });
    toasts_.show(has_mistakes ? tr("Your mistakes are now among your puzzles")
                              : tr("You made no mistake that would make a puzzle"));
}

Action ReviewTool::puzzles_action() {
    const auto ask = [this] {
        std::vector<Question::Answer> sides;
        for (const SeatNames::Entry& names : context_.board.names().seats) {
            sides.push_back({part_id("own_side", sides.size()), names.side,
                             [this, seat = seat_at(sides.size())] { make_puzzles(seat); }});
        }
        overlays_.open<Question>(tr("Which side was yours?"),
                                 tr("Its mistakes and blunders become puzzles for you."),
                                 std::move(sides));
    };
    return {"make_puzzles",
            tr("Make puzzles of my mistakes"),
            {},
            ask,
            own_seats_.empty() && is_complete() && !grades_.empty()};
}

std::vector<Action> ReviewTool::actions() {
    std::vector<Action> all = error_actions();
    all.push_back(next_error_action());
    append(all, game_actions());
    if (own_seats_.empty()) {
        all.push_back(puzzles_action());
    }
    return all;
}

void ReviewTool::draw_buttons(Ui& ui, const Rect& row) {
    const std::vector<Action> of_error = error_actions();
    const bool is_at_error = of_error.front().is_enabled;
    const std::vector<Action> two = is_at_error ? of_error : game_actions();
    Button first = two.front().button();
    first.style = is_at_error && !trying_from_ ? Button::Style::Primary : Button::Style::Normal;
    render::draw_buttons(ui, row, {first, two.back().button(), next_error_action().button()});
}

void ReviewTool::draw(Ui& ui, Rect& rect) {
    if (!match_ || match_->length() == 0) {
        ui.canvas().text(tr("There are no moves to review"), rect.cut_top(ui.px(32)), ui.small());
        return;
    }
    const bool is_cramped = rect.height < ui.px(320);
    draw_chances(ui, rect.cut_top(ui.px(is_cramped ? 60 : 120)));
    if (const Rect bar = rect.cut_top(ui.px(4)); !is_complete()) {
        draw_progress_bar(ui, bar, review_.progress);
    }

    const auto [title, color] = heading();
    draw_label(ui, title, rect.cut_top(ui.px(24)), ui.body().bold().in(color));
    std::string text = feedback_;
    if (!trying_from_) {
        const auto ply = described_ply();
        text = ply ? remarks_on(review_.moves[*ply], *match_, *ply,
                                context_.board.entry().narrator(), context_.board.names())
                   : summary_of(review_, *match_, context_.board.names());
    }
    // The room is the same for every move, so that the buttons stay under the pointer.
    const TextStyle style = ui.small().in(ui.theme().text);
    constexpr float lines = 4;
    remarks_scroller_.draw_page(
        ui, "remarks", rect.cut_top(std::ceil(style.line_height() * lines) + ui.px(4)),
        [&](float width) { return ui.canvas().paragraph_height(text, width, style); },
        [&](const Rect& page) { ui.canvas().paragraph(text, page, style); });
    draw_buttons(ui, rect.cut_top(ui.target(is_cramped ? 32 : 40)));
    // Beside a move, the room is better spent on the list of moves.
    if (const Action puzzles = puzzles_action();
        puzzles.is_enabled && !described_ply() && rect.height >= ui.px(160)) {
        draw_button(ui, rect.cut_top(ui.target(32) + ui.px(8)).cut_bottom(ui.target(32)),
                    puzzles.button());
    }
}

}  // namespace parlor::app::ui
