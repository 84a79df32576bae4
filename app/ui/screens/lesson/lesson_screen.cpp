#include "app/ui/screens/lesson/lesson_screen.hpp"

#include <algorithm>

#include "app/ui/panels/seat_cards.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app::ui {
namespace {

constexpr Seconds pause_before_lesson_reply{0.4};
constexpr Seconds time_to_see_wrong_move{0.9};

}  // namespace

LessonScreen::LessonScreen(Services& services, Navigator& navigator, const GameKind& kind,
                           std::vector<Lesson> lessons, std::size_t index)
    : clock_{services.clock},
      overlays_{services.overlays},
      sounds_{services.sounds},
      navigator_{navigator},
      saver_{services.io, {services.platform.folders.data, kind}},
      lessons_{std::move(lessons)},
      board_{make_board(services, kind.entry(),
                        {kind.game(), lessons_.at(index).steps.front().start})} {
    open(index);
}

void LessonScreen::open(std::size_t index) {
    index_ = index;
    begin_step(0);
}

void LessonScreen::begin_step(std::size_t index) {
    step_index_ = index;
    replies_played_ = 0;
    const LessonStep& step = current_step();
    if (!step.continues) {
        board_.set_flipped(board_.entry().policy().flips_board_for(step.start->turn().seat));
        board_.show({board_.entry().game(), step.start});
    }
    if (step.answers.empty()) {
        end_step();
    } else {
        enter(Phase::Answering);
    }
}

void LessonScreen::enter(Phase phase, std::optional<Notice> feedback) {
    phase_ = phase;
    feedback_ = std::move(feedback);
    const auto waiting =
        phase == Phase::Replying ? BoardPresenter::Access::Soon : BoardPresenter::Access::Closed;
    board_.set_access(phase == Phase::Answering ? BoardPresenter::Access::Open : waiting);
    scroller_.rewind();
    clock_.redraw();
}

void LessonScreen::play(Move move) {
    Match next = board_.match();
    next.play(move);
    board_.show_last_move(next);
}

void LessonScreen::update() {
    if (const auto reaction = board_.update(); reaction && reaction->move) {
        attempt(*reaction->move);
    } else if (phase_ == Phase::Replying && has_paused(pause_before_lesson_reply)) {
        reply();
    } else if (phase_ == Phase::TakingBack && has_paused(time_to_see_wrong_move)) {
        take_back();
    }
}

void LessonScreen::attempt(Move move) {
    const LessonStep& step = current_step();
    play(move);
    if (std::ranges::count(step.answers, move) == 0) {
        sounds_.play(Sound::Illegal);
        enter(Phase::TakingBack, Notice{tr("Try again"), tr(step.hint), Notice::Tone::Bad});
    } else if (step.replies.empty()) {
        end_step();
    } else {
        enter(Phase::Replying);
    }
}

void LessonScreen::take_back() {
    Match back = board_.match();
    back.go_to(back.ply() - 1);
    board_.show(back);
    enter(Phase::Answering, feedback_);
}

void LessonScreen::reply() {
    play(current_step().replies.at(replies_played_++));
    if (replies_played_ == current_step().replies.size()) {
        end_step();
    }
}

void LessonScreen::end_step() {
    const LessonStep& step = current_step();
    const std::string words = tr(step.answers.empty() ? step.text : step.conclusion);
    if (is_last_step()) {
        saver_.add(lesson().id);
        sounds_.play(Sound::Win);
        enter(Phase::Finished, Notice{tr("Lesson finished"), words, Notice::Tone::Good});
    } else if (step.answers.empty()) {
        enter(Phase::Reading);
    } else if (!words.empty()) {
        enter(Phase::Reading, Notice{tr("Right"), words, Notice::Tone::Good});
    } else {
        begin_step(step_index_ + 1);
    }
}

void LessonScreen::give_hint() {
    const LessonStep& step = current_step();
    board_.suggest({{.move = step.answers.front(), .is_nudge = board_.suggestions().empty()}});
    enter(Phase::Answering, Notice{tr("Hint"), tr(step.hint)});
}

std::vector<Action> LessonScreen::actions() {
    const auto again = [this] { open(index_); };
    const auto next = [this] { open(index_ + 1); };
    const auto previous = [this] { open(index_ - 1); };
    return {
        Action{"restart", tr("Start again"), {{SDLK_u}}, again}.in_button_row(Icon::Undo,
                                                                              tr("Again")),
        hint_action([this] { give_hint(); }, phase_ == Phase::Answering),
        Action{"skip", tr("Next lesson"), {{SDLK_n}}, next, index_ + 1 < lessons_.size()}
            .in_button_row(Icon::Right, tr("Next")),
        back_to_game_action(navigator_),
        {"previous_lesson", tr("Previous lesson"), {{SDLK_b}}, previous, index_ > 0},
    };
}

Notice LessonScreen::task() const {
    return {tr("Step {number} of {total}",
               {{"number", step_index_ + 1}, {"total", lesson().steps.size()}}),
            tr(current_step().text)};
}

std::string LessonScreen::status() const {
    return feedback_ ? feedback_->heading : task().heading;
}

void LessonScreen::draw_way_on(Ui& ui, const Rect& rect) {
    if (phase_ == Phase::Reading) {
        draw_default_button(ui, rect, "next_step", tr("Continue"),
                            [this] { begin_step(step_index_ + 1); });
    } else if (index_ + 1 < lessons_.size()) {
        draw_default_button(ui, rect, "next_lesson", tr("Next lesson"),
                            [this] { open(index_ + 1); });
    } else {
        draw_default_button(ui, rect, "play_a_game", tr("Play a game"),
                            [this] { navigator_.return_to_game(); });
    }
}

void LessonScreen::draw_panel(Ui& ui, Rect rect) {
    const bool is_roomy = is_roomy_panel(ui, rect);
    if (is_roomy) {
        const std::string place =
            tr("Lesson {number} of {total}", {{"number", index_ + 1}, {"total", lessons_.size()}});
        const bool is_waited_for = phase_ == Phase::Answering && rect.width >= ui.px(280);
        draw_seat_card(
            ui, rect.cut_top(ui.px(56)), board_,
            {current_step().start->turn().seat, place, is_waited_for ? tr("Your move") : ""});
        rect.cut_top(ui.px(8));
    }
    const bool is_over = phase_ == Phase::Reading || phase_ == Phase::Finished;
    if (is_over) {
        draw_way_on(ui, rect.cut_bottom(ui.px(40)));
        rect.cut_bottom(ui.px(8));
    }
    std::vector<Notice> notices;
    if (!is_over || !feedback_) {
        notices.push_back(task());
    }
    if (feedback_) {
        // Where both may not fit, the newer one comes first.
        notices.insert(is_roomy ? notices.end() : notices.begin(), *feedback_);
    }
    draw_notices(ui, rect, scroller_, notices);
}

}  // namespace parlor::app::ui
