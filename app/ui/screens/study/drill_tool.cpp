#include "app/ui/screens/study/drill_tool.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/translation.hpp"

namespace parlor::app::ui {

DrillTool::DrillTool(ToolContext context, Services& services, std::function<void()> stop)
    : context_{std::move(context)},
      io_{services.io},
      sounds_{services.sounds},
      stop_{std::move(stop)},
      file_{services.platform.folders.data, context_.board.kind()},
      place_before_{context_.study.node()} {
    io_.finish();
    progress_ = file_.load(services.toasts.warner());
    choose_seat(context_.board.is_flipped() ? Seat::Second : Seat::First);
}

void DrillTool::choose_seat(Seat seat) {
    own_seat_ = seat;
    context_.board.set_flipped(context_.board.entry().policy().flips_board_for(seat));
    begin_line();
}

void DrillTool::begin_line() {
    asked_ = 0;
    right_ = 0;
    go_to(MoveTree::root);
}

void DrillTool::go_to(Study::Id node) {
    // Playing a move that is already there changes nothing, and keeps the clicks that are waiting.
    const MoveTree& tree = context_.study.tree();
    if (node != MoveTree::root && tree.find_child(context_.study.node(), tree.move(node)) == node) {
        context_.play(tree.move(node));
    } else {
        context_.go_to(node);
    }
    missed_.reset();
    phase_ = Phase::Done;
    const State& state = context_.study.match().state();
    if (state.turn().seat == own_seat_) {
        phase_ = repertoire().answers(node).empty() ? Phase::Done : Phase::Asking;
    } else if (const auto reply = repertoire().reply(node, state, progress_)) {
        reply_ = *reply;
        phase_ = Phase::Replying;
    }
}

BoardPresenter::Access DrillTool::access() const {
    using enum BoardPresenter::Access;
    if (phase_ == Phase::Done) {
        return Closed;
    }
    return phase_ == Phase::Asking ? Open : Soon;
}

void DrillTool::update() {
    if (phase_ == Phase::Replying && context_.board.has_been_still_for(Seconds{0.3})) {
        go_to(reply_);
    }
}

void DrillTool::record(bool was_right) {
    const std::string position = context_.study.match().state().text();
    ++asked_;
    right_ += was_right ? 1 : 0;
    progress_.record(position, was_right);
    io_.add("", [file = file_, position, was_right] {
        std::string warning;
        file.record(position, was_right, [&](const std::string& message) { warning = message; });
        return warning;
    });
}

void DrillTool::miss() {
    if (!missed_) {
        record(false);
    }
    missed_ = context_.study.tree().move(repertoire().answers(context_.study.node()).front());
}

bool DrillTool::intercept(Move move) {
    const std::vector<Study::Id> answers = repertoire().answers(context_.study.node());
    const auto given = std::ranges::find(
        answers, move, [this](Study::Id node) { return context_.study.tree().move(node); });
    if (given == answers.end()) {
        miss();
        sounds_.play(Sound::Illegal);
        context_.board.show(context_.study.match());
        return true;
    }
    if (!missed_) {
        record(true);
    }
    go_to(*given);
    return true;
}

std::vector<Suggestion> DrillTool::suggestions() const {
    return missed_ ? std::vector<Suggestion>{{*missed_}} : std::vector<Suggestion>{};
}

std::vector<Action> DrillTool::actions() {
    std::vector<Action> all{
        hint_action([this] { miss(); }, phase_ == Phase::Asking && !missed_),
        Action{"next_line", tr("Next line"), {{SDLK_n}}, [this] { begin_line(); }}.in_button_row(
            Icon::Right, tr_in("under an icon", "Next line")),
        Action{"stop_drill", tr("End the drill"), {{SDLK_d}}, stop_}.in_button_row(
            Icon::Close, tr_in("ends a drill", "End")),
        context_.board.flip_action()};
    append(all, context_.board.typing_actions());
    return all;
}

Notice DrillTool::notice() const {
    const State& state = context_.study.match().state();
    if (missed_) {
        return {tr("Your prepared move"),
                tr("Your move here is {move}. Play it to go on.",
                   {{"move", context_.board.caption(state, *missed_)}}),
                Notice::Tone::Bad};
    }
    if (phase_ != Phase::Done) {
        return {phase_ == Phase::Asking ? tr("Your move") : tr("Parlor replies"),
                tr("Play the moves that you have prepared in this study.")};
    }
    if (asked_ == 0) {
        return {tr("Nothing to drill"), tr("This study has no moves for {side} yet.",
                                           {{"side", state.seat_label(own_seat_)}})};
    }
    if (right_ == asked_) {
        return {tr("Line complete"), tr("You knew every move."), Notice::Tone::Good};
    }
    return {tr("Line complete"), tr_plural("You missed {count} move, which will come back soon.",
                                           "You missed {count} moves, which will come back soon.",
                                           static_cast<std::uint64_t>(asked_ - right_))};
}

void DrillTool::draw(Ui& ui, Rect& rect) {
    const State& state = context_.study.match().state();
    const auto choose = [this](int seat) { choose_seat(seat_at(static_cast<std::size_t>(seat))); };
    Rect row = rect.cut_top(ui.target(40));
    draw_label(ui, tr("You play"), row.cut_left(std::round(row.width / 3)).inset(ui.px(4), 0),
               ui.body());
    draw_segments(ui, row, {"drill_side", static_cast<int>(own_seat_), 0, 1, choose},
                  {state.seat_label(Seat::First), state.seat_label(Seat::Second)});
    rect.cut_top(ui.px(8));
    draw_notice(ui, rect.cut_top(ui.px(120)), notice());
    rect.cut_top(ui.px(8));
    if (phase_ == Phase::Done && asked_ > 0) {
        draw_default_button(ui, rect.cut_top(ui.target(40)), "another_line", tr("Next line"),
                            [this] { begin_line(); });
    }
}

}  // namespace parlor::app::ui
