#include "render/views/ludo/move_animation.hpp"

#include "engine/ludo/layout.hpp"
#include "engine/ludo/seating.hpp"

namespace parlor::render::views::ludo {
namespace {

constexpr Seconds hop_time{0.13};
constexpr Seconds slide_time{0.45};

Seconds time_for(const Stage& stage) {
    switch (stage.kind) {
        case Stage::Kind::Hop:
        case Stage::Kind::HopBack: return hop_time;
        case Stage::Kind::Enter: return 2 * hop_time;
        default: return slide_time;
    }
}

/// In radii.
float height_of(const Stage& stage) {
    if (stage.kind == Stage::Kind::Retreat) {
        return 0.1F;
    }
    return stage.kind == Stage::Kind::Flight ? 2.4F : 0.7F;
}

Circle between(const Circle& from, const Circle& to, float share) {
    return {mix(from.centre, to.centre, eased(share)), std::lerp(from.radius, to.radius, share)};
}

}  // namespace

MoveAnimation::MoveAnimation(const Position& before, std::size_t piece)
    : before_{before},
      after_{before.after_move(piece)},
      piece_{piece},
      effect_{effect_of(before, piece)},
      stages_{stages_of(effect_, before.rules())} {}

Seconds MoveAnimation::end_of(std::size_t stage) const {
    Seconds end{0};
    for (std::size_t i = 0; i <= stage; ++i) {
        end += time_for(stages_[i]);
    }
    return end;
}

Animation MoveAnimation::animation() const {
    Animation animation;
    for (std::size_t i = 0; i < stages_.size(); ++i) {
        const bool is_last = i + 1 == stages_.size();
        const bool hits = !stages_[i].hit.empty();
        Sound sound = Sound::Move;
        if (hits || (!is_last && stages_[i + 1].kind == Stage::Kind::Retreat)) {
            sound = Sound::Capture;
        } else if (is_last && effect_.to() == before_.rules().goal) {
            sound = Sound::Crown;
        }
        animation.cues.push_back({end_of(i), sound});
        animation.length = std::max(animation.length, end_of(i) + (hits ? slide_time : Seconds{0}));
    }
    return animation;
}

std::vector<Circle> MoveAnimation::stops(const Geometry& geometry) const {
    const PlayerColor mover = before_.mover;
    std::vector<Circle> spots{geometry.arrange(before_)[mover][piece_]};
    for (std::size_t i = 0; i + 1 < stages_.size(); ++i) {
        spots.push_back({geometry.square(mover, stages_[i].to).centre(), geometry.piece_radius()});
    }
    spots.push_back(geometry.arrange(after_)[mover][piece_]);
    return spots;
}

std::vector<Point> MoveAnimation::outward_path(const Geometry& geometry) const {
    std::vector<Point> points;
    for (const Circle& stop : stops(geometry)) {
        points.push_back(stop.centre);
    }
    if (effect_.sent_home()) {
        points.pop_back();
    }
    return points;
}

PieceLook MoveAnimation::mover_at(const Geometry& geometry, Seconds elapsed) const {
    std::size_t now = 0;
    while (now + 1 < stages_.size() && end_of(now) <= elapsed) {
        ++now;
    }
    const Seconds span = time_for(stages_[now]);
    const float share = progress(elapsed, end_of(now) - span, span);
    const std::vector<Circle> spots = stops(geometry);
    return {.color = before_.mover,
            .spot = between(spots[now], spots[now + 1], share),
            .lift = height_of(stages_[now]) * arched(share)};
}

std::optional<std::size_t> MoveAnimation::hit_in(PlayerColor color, std::size_t piece) const {
    const int place = before_.pieces[color][piece];
    if (after_.pieces[color][piece] == place) {
        return std::nullopt;
    }
    const Rules& rules = before_.rules();
    for (std::size_t i = 0; i < stages_.size(); ++i) {
        const Group hit = stages_[i].hit;
        // A stage names only the first of several colours that are hit on one square.
        if ((hit.colour == color && hit.contains(piece)) ||
            (!hit.empty() &&
             cell_of(color, place, rules) == cell_of(before_.mover, stages_[i].to, rules))) {
            return i;
        }
    }
    return std::nullopt;
}

std::vector<PieceLook> MoveAnimation::looks(const Geometry& geometry, Seconds elapsed) const {
    const Arrangement from = geometry.arrange(before_);
    const Arrangement to = geometry.arrange(after_);
    // Stacks close up, and make room, as the mover lands.
    const float settled = progress(elapsed, end_of(stages_.size() - 1) - hop_time, hop_time);

    std::vector<PieceLook> looks;
    for (const PlayerColor color : colors_in_play(before_.setup)) {
        for (std::size_t piece = 0; piece < pieces_each; ++piece) {
            if (color == before_.mover && piece == piece_) {
                continue;
            }
            const auto hit = hit_in(color, piece);
            const float share = hit ? progress(elapsed, end_of(*hit), slide_time) : settled;
            looks.push_back({.color = color,
                             .spot = between(from[color][piece], to[color][piece], share),
                             .lift = hit ? 0.1F * arched(share) : 0});
        }
    }
    std::ranges::stable_sort(looks, {}, &PieceLook::lift);
    looks.push_back(mover_at(geometry, elapsed));
    return looks;
}

}  // namespace parlor::render::views::ludo
