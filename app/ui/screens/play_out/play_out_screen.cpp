#include "app/ui/screens/play_out/play_out_screen.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/translation.hpp"

namespace parlor::app::ui {
namespace {

/// A draw counts as held after so many moves by each side.
constexpr std::size_t moves_to_hold = 20;

Notice slip_notice(Verdict goal, const Outlook& outlook) {
    const std::string heading =
        goal == Verdict::Win ? tr("The win has slipped") : tr("The draw has slipped");
    if (!outlook.is_proved) {
        return {heading, tr("That is what a search thinks, but it is not proved."),
                Notice::Tone::Bad};
    }
    return {heading,
            outlook.verdict() == Verdict::Draw ? tr("With best play, this is now a draw.")
                                               : tr("With best play, you now lose."),
            Notice::Tone::Bad};
}

}  // namespace

PlayOutScreen::PlayOutScreen(Services& services, Navigator& navigator, PlayOutRequest request)
    : clock_{services.clock},
      overlays_{services.overlays},
      sounds_{services.sounds},
      navigator_{navigator},
      request_{std::move(request)},
      saver_{services.io, {services.platform.folders.data, request_.kind}},
      board_{make_board(services, request_.kind.entry(), {request_.kind.game(), request_.start})},
      opponent_{request_.kind.entry().player(main_player).make()},
      assessment_{clock_.waker()},
      reply_{clock_.waker()} {
    begin(request_.start->turn().seat);
}

void PlayOutScreen::suspend() {
    assessment_.cancel();
    reply_.cancel();
    hinter_.cancel();
}

void PlayOutScreen::begin(Seat side) {
    side_ = side;
    weakest_level_ = max_level;
    goal_.reset();
    if (const auto& ending = request_.ending) {
        goal_ = side == ending->start->turn().seat ? ending->goal : opposite(ending->goal);
    }
    is_goal_proved_ = goal_.has_value();
    outlook_.reset();
    notice_.reset();
    board_.set_flipped(board_.entry().policy().flips_board_for(side));
    board_.show({request_.kind.game(), request_.start});
    assess();
}

void PlayOutScreen::enter(Phase phase) {
    using enum BoardPresenter::Access;
    phase_ = phase;
    const bool is_busy = phase == Phase::Assessing || phase == Phase::Thinking;
    const auto waiting = is_busy ? Soon : Closed;
    board_.set_access(phase == Phase::Choosing ? Open : waiting);
    scroller_.rewind();
    clock_.redraw();
}

void PlayOutScreen::play(Move move) {
    Match next = match();
    next.play(move);
    board_.show_last_move(next);
    assess();
}

void PlayOutScreen::assess() {
    reply_.cancel();
    assessment_.start(
        [&entry = board_.entry(), at = match(), side = side_](const std::stop_token& stop) {
            return outlook_of(entry, at, side, stop);
        });
    enter(Phase::Assessing);
}

void PlayOutScreen::update() {
    constexpr Seconds pause{0.3};
    if (auto words = hinter_.take_words()) {
        notice_ = {tr("Hint"), *std::move(words)};
        clock_.redraw();
    }
    if (const auto reaction = board_.update(); reaction && reaction->move) {
        notice_.reset();
        play(*reaction->move);
    } else if (const auto outlook = assessment_.take()) {
        take_outlook(*outlook);
    } else if (overlays_.is_open()) {
        return;
    } else if (reply_.is_ready() && board_.has_been_still_for(pause)) {
        play(reply_.take().value());
    } else if (std::exchange(has_shown_tables_, false)) {
        assess();
    }
}

void PlayOutScreen::take_outlook(const Outlook& outlook) {
    const std::optional<Outlook> before = std::exchange(outlook_, outlook);
    missing_tables_ =
        outlook.is_proved || !request_.show_tables ? std::nullopt : missing_tables(match());
    if (!goal_ || (match().ply() == 0 && !is_goal_proved_)) {
        goal_ = outlook.verdict();
        is_goal_proved_ = outlook.is_proved;
    }
    if (const auto outcome = match().outcome()) {
        finish(outlook.verdict(), reason_text(*outcome));
    } else if (before && last_decision() && has_slipped(*goal_, *before, outlook)) {
        notice_ = slip_notice(*goal_, outlook);
        sounds_.play(Sound::Illegal);
        enter(Phase::Slipped);
    } else if (goal_ == Verdict::Draw && outlook.verdict() == Verdict::Draw &&
               match().ply() >= 2 * moves_to_hold) {
        finish(Verdict::Draw, tr("You have held the draw."));
    } else {
        go_on();
    }
}

void PlayOutScreen::go_on() {
    if (match().state().turn().seat == side_) {
        enter(Phase::Choosing);
        return;
    }
    weakest_level_ = std::min(weakest_level_, level_);
    reply_.start([&player = *opponent_, at = match(), level = level_](const std::stop_token& stop) {
        return player.choose(at, {.limits = {.level = level}, .seed = at.ply(), .stop = stop}).move;
    });
    enter(Phase::Thinking);
}

void PlayOutScreen::finish(Verdict result, const std::string& reason) {
    if (result == Verdict::Loss || result < goal_) {
        notice_ = {goal_ == Verdict::Loss ? tr("Game over") : tr("Goal missed"), reason,
                   Notice::Tone::Bad};
    } else {
        notice_ = {tr("Goal reached"), reason, Notice::Tone::Good};
        sounds_.play(Sound::Win);
        if (request_.ending && side_ == request_.start->turn().seat &&
            weakest_level_ == max_level) {
            saver_.add(request_.ending->id);
        }
    }
    enter(Phase::Over);
}

std::optional<std::size_t> PlayOutScreen::last_decision() const {
    for (std::size_t ply = match().ply(); ply-- > 0;) {
        if (match().state_at(ply)->turn().seat == side_) {
            return ply;
        }
    }
    return std::nullopt;
}

void PlayOutScreen::take_back() {
    Match back = match();
    back.go_to(last_decision().value_or(0));
    back.drop_future();
    board_.show(back);
    outlook_.reset();
    notice_.reset();
    assess();
}

void PlayOutScreen::give_hint() {
    if (outlook_) {
        hinter_.give({outlook_->best});
    }
}

std::vector<Action> PlayOutScreen::actions() {
    return {
        undo_action([this] { take_back(); }, last_decision().has_value()).in_button_row(Icon::Undo),
        hint_action([this] { give_hint(); }, phase_ == Phase::Choosing),
        Action{"restart", tr("Start again"), {{SDLK_n}}, [this] { begin(side_); }}.in_button_row(
            Icon::Redo, tr("Again")),
        back_to_game_action(navigator_),
        board_.flip_action(),
    };
}

Notice PlayOutScreen::goal_notice() const {
    if (!goal_) {
        return {tr("Thinking…")};
    }
    Notice notice{tr("Goal: resist"), tr("Best play beats you, so make it hard.")};
    if (goal_ == Verdict::Win) {
        notice = {tr("Goal: win"), tr("Best play wins from here.")};
    } else if (goal_ == Verdict::Draw) {
        notice = {tr("Goal: draw"), tr_plural("Hold out for {count} move.",
                                              "Hold out for {count} moves.", moves_to_hold)};
    }
    if (request_.ending && side_ == request_.start->turn().seat) {
        notice.text = tr(request_.ending->text);
    } else if (!is_goal_proved_) {
        notice.text =
            tr("A search thinks that this is the most you can get, but it is not proved.");
    }
    return notice;
}

std::string PlayOutScreen::status() const {
    return notice_ ? notice_->heading : goal_notice().heading;
}

void PlayOutScreen::draw_heading(Ui& ui, Rect row) {
    draw_screen_heading(ui, row, request_.ending ? tr(request_.ending->title) : tr("Play it out"),
                        navigator_);
}

void PlayOutScreen::draw_choices(Ui& ui, Rect& rect) {
    const auto choose_side = [this](int seat) { begin(seat_at(static_cast<std::size_t>(seat))); };
    draw_segments(ui, rect.cut_top(ui.px(44)).cut_top(ui.px(40)),
                  {"side", static_cast<int>(side_), 0, 1, choose_side},
                  {board_.names()[Seat::First], board_.names()[Seat::Second]});
    draw_stepper(ui, rect.cut_top(ui.px(48)).cut_top(ui.px(40)),
                 {"level", level_, min_level, max_level, [this](int level) { level_ = level; }},
                 tr("Level {level}", {{"level", level_}}));
}

void PlayOutScreen::draw_buttons_below(Ui& ui, Rect& rect) {
    const auto row = [&] { return rect.cut_bottom(ui.px(48)).cut_bottom(ui.px(40)); };
    if (phase_ == Phase::Slipped) {
        const Rect both = row();
        draw_default_button(ui, both.column(0, 2, ui.px(8)), "take_back", tr("Undo"),
                            [this] { take_back(); });
        draw_button(ui, both.column(1, 2, ui.px(8)),
                    {"play_on", tr("Play on"), [this] { go_on(); }});
    } else if (missing_tables_ && phase_ != Phase::Over) {
        const auto show = [this] {
            has_shown_tables_ = true;
            request_.show_tables();
        };
        draw_button(ui, row(),
                    {.id = "build_tables",
                     .label = tr("Build tables"),
                     .action = show,
                     .tooltip = tr("The tables for {pieces} pieces would make the play exact",
                                   {{"pieces", *missing_tables_}})});
    }
}

void PlayOutScreen::draw_panel(Ui& ui, Rect rect) {
    const bool is_roomy = is_roomy_panel(ui, rect);
    draw_choices(ui, rect);
    draw_buttons_below(ui, rect);
    std::vector<Notice> notices{goal_notice()};
    if (notice_) {
        notices.insert(is_roomy ? notices.end() : notices.begin(), *notice_);
    } else if (missing_tables_) {
        notices.push_back({tr("Not exact yet"),
                           tr("With the tables for {pieces} pieces, Parlor knows the result of "
                              "every move here.",
                              {{"pieces", *missing_tables_}})});
    }
    draw_notices(ui, rect, scroller_, notices);
}

}  // namespace parlor::app::ui
