#include "app/ui/board/board_presenter.hpp"

#include <utility>

#include "app/session/people.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app::ui {

BoardPresenter::BoardPresenter(FrameClock& clock, Preferences& preferences, Toasts& toasts,
                               const SoundPlayer& sounds, const CatalogEntry& entry, Match match,
                               std::unique_ptr<View> view)
    : clock_{clock},
      preferences_{preferences},
      toasts_{toasts},
      sounds_{sounds},
      entry_{entry},
      takes_typed_moves_{!view && entry.notation() != nullptr},
      view_{view ? std::move(view) : entry.view_factory()()},
      match_{std::move(match)},
      theme_{preferences.theme_for(entry.info().name)},
      still_since_{clock.now()} {
    refresh_names();
}

Scene BoardPresenter::scene_of(const Match& match) const {
    Scene scene{.match = match,
                .theme = theme_,
                .area = area_,
                .is_flipped = is_flipped_,
                .is_borderless = is_borderless_,
                .shows_labels = is_debug_ || preferences_.settings().shows_labels,
                .names = &names_,
                .completes_moves = completes_moves_};
    for (const Switch& setting : entry_.policy().switches()) {
        if (is_on(setting)) {
            scene.switches.insert(setting.key);
        }
    }
    return scene;
}

Scene BoardPresenter::scene() const {
    Scene scene = scene_of(match_);
    scene.may_move = access_ == Access::Open && !is_animating();
    scene.suggestions = suggestions_;
    if (animation_) {
        // With no animation, a signal stands still at its strongest.
        scene.elapsed = !is_animating() && preferences_.is_still() ? pulse_time / 2 : elapsed_;
    }
    return scene;
}

void BoardPresenter::set_players(std::vector<Occupant> players) {
    players_ = std::move(players);
    refresh_names();
}

void BoardPresenter::refresh_names() {
    const State& state = match_.state();
    const std::vector<std::string> sides = state.seat_names();
    names_ =
        players_.size() == sides.size() ? names_of(players_, state) : SeatNames::of_sides(state);
    for (std::size_t seat = 0; seat < sides.size(); ++seat) {
        if (const auto chosen = theme_.seat_colors.find(sides[seat]);
            chosen != theme_.seat_colors.end()) {
            names_.seats[seat].side = color_name(chosen->second);
        }
    }
}

std::string BoardPresenter::caption(const State& before, Move move) const {
    return entry_.notation() != nullptr ? before.move_text(move)
                                        : capitalized(advice(before, move));
}

Color BoardPresenter::color_of(Seat seat) const {
    return view_->colors({match_, theme_, area_}, seat).primary;
}

void BoardPresenter::show(const Match& match) {
    match_ = match;
    refresh_names();
    has_pointer_moved_ = false;
    suggestions_.clear();
    animation_.reset();
    queued_.clear();
    still_since_ = clock_.now();
    view_->reset();
    clock_.redraw();
}

void BoardPresenter::show_last_move(const Match& match, double pace) {
    match_ = match;
    has_pointer_moved_ = false;
    suggestions_.clear();
    start(view_->animate_last_move(scene()), pace);
}

bool BoardPresenter::has_been_still_for(Seconds pause) const {
    if (is_animating()) {
        return false;
    }
    const Seconds due = still_since_ + pause / preferences_.speed();
    if (clock_.now() < due) {
        clock_.redraw_at(due);
    }
    return clock_.now() >= due;
}

void BoardPresenter::set_area(const Rect& area, bool is_borderless) {
    area_ = area;
    is_borderless_ = is_borderless;
}

void BoardPresenter::set_flipped(bool is_flipped) {
    is_flipped_ = is_flipped;
    queued_.clear();
    clock_.redraw();
}

Action BoardPresenter::flip_action() {
    const auto flip = [this] { set_flipped(!is_flipped_); };
    return Action{"flip", tr("Flip the board"), {{SDLK_f}}, flip}.in_button_row(Icon::Flip,
                                                                                tr("Flip"));
}

void BoardPresenter::suggest(std::vector<Suggestion> suggestions) {
    if (suggestions != suggestions_) {
        suggestions_ = std::move(suggestions);
        clock_.redraw();
    }
}

std::string BoardPresenter::settings_key(const Switch& setting) const {
    return match_.game().info().name + "." + setting.key;
}

bool BoardPresenter::is_on(const Switch& setting) const {
    const auto found = preferences_.settings().switches.find(settings_key(setting));
    return found != preferences_.settings().switches.end() && found->second;
}

void BoardPresenter::toggle(const Switch& setting) {
    preferences_.change([key = settings_key(setting), value = !is_on(setting)](Settings& settings) {
        settings.switches[key] = value;
    });
}

std::vector<Action> BoardPresenter::switch_actions() {
    std::vector<Action> actions;
    for (const Switch& setting : entry_.policy().switches()) {
        actions.push_back({.id = "switch." + setting.key,
                           .label = tr(setting.label),
                           .run = [this, setting] { toggle(setting); },
                           .icon = is_on(setting) ? Icon::Check : Icon::None});
    }
    return actions;
}

std::vector<Action> BoardPresenter::typing_actions() {
    if (!takes_typed_moves_) {
        return {};
    }
    return {Action{"type_move",
                   tr("Type moves"),
                   {{SDLK_j}},
                   [this] { typing_.open(); },
                   access_ != Access::Closed}
                .key_only()};
}

bool BoardPresenter::type(const Key& key) {
    return typing_.skips_separator(key) ||
           (takes_typed_moves_ && access_ != Access::Closed && typing_.press(key));
}

void BoardPresenter::draw_typed_move(const Ui& ui) const {
    if (access_ != Access::Closed) {
        typing_.draw(ui, area_);
    }
}

void BoardPresenter::accept(const Input& input) {
    const bool is_motion = input.kind == Input::Kind::Motion;
    if (is_motion && !std::exchange(has_pointer_moved_, true) && pointed_) {
        clock_.redraw();
    }
    if (is_motion && queued_.empty()) {
        apply(view_->handle(input, scene()));
    } else if (is_motion && queued_.back().input.kind == Input::Kind::Motion) {
        queued_.back().input = input;
    } else if (input.kind == Input::Kind::Cancel && !queued_.empty()) {
        queued_.clear();
        clock_.redraw();
    } else if (access_ != Access::Closed) {
        queued_.push_back({input, clock_.now()});
        if (input.kind == Input::Kind::Press) {
            clock_.redraw();
        }
    }
}

void BoardPresenter::drop_kept_input() {
    typing_.clear();
    if (!queued_.empty()) {
        queued_.clear();
        clock_.redraw();
    }
}

std::optional<Reaction> BoardPresenter::update() {
    theme_ = preferences_.theme_for(entry_.info().name);
    refresh_names();
    advance_animation();
    // A click from long ago was not meant for the position that has come up since.
    constexpr Seconds longest_wait{4};
    if (!queued_.empty() && clock_.now() > queued_.front().since + longest_wait) {
        queued_.clear();
        clock_.redraw();
    }
    if (access_ == Access::Closed) {
        drop_kept_input();
    }
    // A typed move does not wait for an animation, so that a quick typist loses no keys.
    if (access_ == Access::Open) {
        Reaction typed = typing_.take(match_.state());
        apply(typed);
        if (typed.move) {
            view_->reset();
            return typed;
        }
    }
    while (!queued_.empty() && access_ == Access::Open && !is_animating()) {
        const QueuedInput next = queued_.front();
        queued_.pop_front();
        Reaction reaction = view_->handle(next.input, scene());
        apply(reaction);
        if (next.since < clock_.now()) {
            clock_.redraw();
        }
        if (reaction.move || reaction.rolls) {
            typing_.clear();
            return reaction;
        }
    }
    return std::nullopt;
}

void BoardPresenter::apply(const Reaction& reaction) {
    if (!reaction.refusal.empty()) {
        toasts_.show(reaction.refusal);
        sounds_.play(Sound::Illegal);
    }
    if (reaction.animation) {
        start(*reaction.animation);
    }
    if (reaction.redraws) {
        clock_.redraw();
    }
}

void BoardPresenter::start(Animation animation, double pace) {
    pace_ = pace;
    if (!animation.notice.empty()) {
        toasts_.show(animation.notice);
    }
    animation_ = std::move(animation);
    elapsed_ = {};
    last_tick_ = clock_.now();
    clock_.redraw();
}

void BoardPresenter::advance_animation() {
    if (!animation_) {
        return;
    }
    // A signal, such as a pulse, must be seen whatever the speed.
    const double speed = animation_->holds_input ? preferences_.speed() * pace_ : 1;
    elapsed_ += (clock_.now() - std::exchange(last_tick_, clock_.now())) * speed;
    const bool is_over = elapsed_ >= animation_->length;

    std::set<Sound> due;
    std::erase_if(animation_->cues, [&](const Animation::Cue& cue) {
        const bool is_due = is_over || cue.at <= elapsed_;
        if (is_due && due.insert(cue.sound).second) {
            sounds_.play(cue.sound);
        }
        return is_due;
    });
    if (is_over) {
        animation_.reset();
        still_since_ = clock_.now();
    }
    clock_.redraw();
}

void BoardPresenter::end_frame() {
    if (pointed_ != drawn_pointed_) {
        clock_.redraw();
    }
}

void BoardPresenter::draw(Canvas canvas) {
    drawn_pointed_ = std::exchange(pointed_, std::nullopt);
    if (canvas.clip().empty() || area_.empty()) {
        return;
    }
    // A piece in the hand belongs to the present position.
    if (drawn_pointed_ && has_pointer_moved_ && view_->selection().empty()) {
        const Match then{match_.game(), drawn_pointed_->before};
        Scene shown = scene_of(then);
        shown.suggestions = {{drawn_pointed_->move}};
        view_->draw(canvas, shown);
        return;
    }
    view_->draw(canvas, scene());
    // A click that is being kept shows, so that it does not seem lost.
    for (const QueuedInput& each : queued_) {
        if (each.input.kind == Input::Kind::Press && area_.contains(each.input.at)) {
            const Circle mark{each.input.at, area_.height * 0.018F};
            canvas.fill(Outline{mark, mark.radius * 0.35F}, theme_.advice);
        }
    }
}

}  // namespace parlor::app::ui
