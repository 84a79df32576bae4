#include "app/ui/board/board_presenter.hpp"

#include <utility>

namespace parlor::app::ui {

BoardPresenter::BoardPresenter(Desk& desk, const CatalogEntry& entry, Match match)
    : BoardPresenter{desk, entry, std::move(match), entry.view_factory()()} {}

BoardPresenter::BoardPresenter(Desk& desk, const CatalogEntry& entry, Match match,
                               std::unique_ptr<View> view)
    : desk_{desk},
      entry_{entry},
      view_{std::move(view)},
      match_{std::move(match)},
      theme_{desk.theme_for(entry.info().name)},
      still_since_{desk.now()} {}

Scene BoardPresenter::scene() const {
    Scene scene{.match = match_,
                .theme = theme_,
                .area = area_,
                .elapsed = animation_ ? std::optional{elapsed_} : std::nullopt,
                .may_move = access_ == Access::Open && !is_animating(),
                .is_flipped = is_flipped_,
                .is_borderless = is_borderless_,
                .shows_labels = is_debug_ || desk_.settings().shows_labels,
                .suggestions = suggestions_};
    // With no animation, a signal stands still at its strongest.
    if (animation_ && !is_animating() && desk_.is_still()) {
        scene.elapsed = pulse_time / 2;
    }
    for (const Switch& setting : entry_.policy().switches()) {
        if (is_on(setting)) {
            scene.switches.insert(setting.key);
        }
    }
    return scene;
}

Color BoardPresenter::color_of(Seat seat) const {
    return view_->colors({match_, theme_, area_}, seat).primary;
}

void BoardPresenter::show(const Match& match) {
    match_ = match;
    suggestions_.clear();
    animation_.reset();
    waiting_.clear();
    still_since_ = desk_.now();
    view_->reset();
    desk_.redraw();
}

void BoardPresenter::show_last_move(const Match& match) {
    match_ = match;
    suggestions_.clear();
    start(view_->animate_last_move(scene()));
}

bool BoardPresenter::has_rested(Seconds pause) const {
    if (is_animating() || desk_.overlay() != nullptr) {
        return false;
    }
    const Seconds due = still_since_ + pause / desk_.speed();
    if (desk_.now() < due) {
        desk_.redraw_at(due);
    }
    return desk_.now() >= due;
}

void BoardPresenter::set_area(const Rect& area, bool is_borderless) {
    area_ = area;
    is_borderless_ = is_borderless;
}

void BoardPresenter::set_flipped(bool is_flipped) {
    is_flipped_ = is_flipped;
    waiting_.clear();
    desk_.redraw();
}

Action BoardPresenter::flip_action() {
    return {"Flip the board", Action::Place::Buttons, Icon::Flip, {{SDLK_f}}, [this] {
                set_flipped(!is_flipped_);
            }};
}

void BoardPresenter::suggest(std::vector<Suggestion> suggestions) {
    if (suggestions != suggestions_) {
        suggestions_ = std::move(suggestions);
        desk_.redraw();
    }
}

std::string BoardPresenter::settings_key(const Switch& setting) const {
    return match_.game().info().name + "." + setting.key;
}

bool BoardPresenter::is_on(const Switch& setting) const {
    const auto found = desk_.settings().switches.find(settings_key(setting));
    return found != desk_.settings().switches.end() && found->second;
}

void BoardPresenter::toggle(const Switch& setting) {
    desk_.change_settings([key = settings_key(setting), value = !is_on(setting)](
                              Settings& settings) { settings.switches[key] = value; });
}

void BoardPresenter::accept(const Input& input) {
    const bool is_motion = input.kind == Input::Kind::Motion;
    if (is_motion && waiting_.empty()) {
        apply(view_->handle(input, scene()));
    } else if (is_motion && waiting_.back().input.kind == Input::Kind::Motion) {
        waiting_.back().input = input;
    } else if (input.kind == Input::Kind::Cancel && !waiting_.empty()) {
        waiting_.clear();
        desk_.redraw();
    } else if (access_ != Access::Closed) {
        waiting_.push_back({input, desk_.now()});
        if (input.kind == Input::Kind::Press) {
            desk_.redraw();
        }
    }
}

std::optional<Reaction> BoardPresenter::update() {
    theme_ = desk_.theme_for(entry_.info().name);
    advance_animation();
    // A click from long ago was not meant for the position that has come up since.
    constexpr Seconds shelf_life{4};
    if (!waiting_.empty() &&
        (access_ == Access::Closed || desk_.now() > waiting_.front().since + shelf_life)) {
        waiting_.clear();
        desk_.redraw();
    }
    while (!waiting_.empty() && access_ == Access::Open && !is_animating()) {
        const Waiting next = waiting_.front();
        waiting_.pop_front();
        Reaction reaction = view_->handle(next.input, scene());
        apply(reaction);
        if (next.since < desk_.now()) {
            desk_.redraw();
        }
        if (reaction.move || reaction.rolls) {
            return reaction;
        }
    }
    return std::nullopt;
}

void BoardPresenter::apply(const Reaction& reaction) {
    if (!reaction.refusal.empty()) {
        desk_.toast(reaction.refusal);
        desk_.play(Sound::Illegal);
    }
    if (reaction.animation) {
        start(*reaction.animation);
    }
    if (reaction.redraws) {
        desk_.redraw();
    }
}

void BoardPresenter::start(Animation animation) {
    if (!animation.notice.empty()) {
        desk_.toast(animation.notice);
    }
    animation_ = std::move(animation);
    elapsed_ = {};
    last_tick_ = desk_.now();
    desk_.redraw();
}

void BoardPresenter::advance_animation() {
    if (!animation_) {
        return;
    }
    // A signal, such as a pulse, must be seen whatever the speed.
    const double speed = animation_->holds_input ? desk_.speed() : 1;
    elapsed_ += (desk_.now() - std::exchange(last_tick_, desk_.now())) * speed;
    const bool is_over = elapsed_ >= animation_->length;

    std::set<Sound> due;
    std::erase_if(animation_->cues, [&](const Animation::Cue& cue) {
        const bool is_due = is_over || cue.at <= elapsed_;
        if (is_due && due.insert(cue.sound).second) {
            desk_.play(cue.sound);
        }
        return is_due;
    });
    if (is_over) {
        animation_.reset();
        still_since_ = desk_.now();
    }
    desk_.redraw();
}

void BoardPresenter::draw(Canvas canvas) {
    if (canvas.clip().empty() || area_.empty()) {
        return;
    }
    view_->draw(canvas, scene());
    // A click that is being kept shows, so that it does not seem lost.
    for (const Waiting& each : waiting_) {
        if (each.input.kind == Input::Kind::Press && area_.contains(each.input.at)) {
            const Circle mark{each.input.at, area_.height * 0.018F};
            canvas.fill(Outline{mark, mark.radius * 0.35F}, theme_.advice);
        }
    }
}

}  // namespace parlor::app::ui
