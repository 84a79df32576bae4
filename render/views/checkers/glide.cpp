#include "render/views/checkers/glide.hpp"

#include <algorithm>

#include "render/canvas/geometry.hpp"

namespace parlor::render::views::checkers {
namespace {

constexpr Seconds settling_time{0.15};

Seconds time_of_landing(const Glide& glide, std::size_t hops) {
    return glide_time * static_cast<double>(hops - glide.first_hop);
}

Seconds time_of_arrival(const Glide& glide) {
    return time_of_landing(glide, glide.path.size() - 1);
}

}  // namespace

Animation Glide::animation(const Position& position) const {
    const bool is_step = jumped_between(position, path[0], path[1]).empty();
    const Sound sound = is_step ? Sound::Move : Sound::Capture;
    const Seconds arrival = time_of_arrival(*this);
    Animation shown{.length = arrival, .cues = {{arrival, sound}}};
    for (std::size_t hops = first_hop + 1; hops + 1 < path.size(); ++hops) {
        shown.cues.push_back({time_of_landing(*this, hops), sound});
    }

    const auto crowning = crowning_on_the_way(position);
    // A piece that was carried to the far row has no hop left to show.
    if (crowning &&
        (*crowning > first_hop || (*crowning + 1 == path.size() && *crowning == first_hop))) {
        shown.cues.push_back({time_of_landing(*this, *crowning), Sound::Crown});
    }
    const bool is_crowned_last =
        is_played && !crowning && !position.kings.contains(path.front()) &&
        position.geometry().crowning_row(position.mover).contains(path.back());
    if (is_crowned_last) {
        shown.cues.push_back({arrival, Sound::Crown});
    }
    if (is_crowned_last || (is_played && !is_step && keeps_taken_pieces(position))) {
        shown.length += settling_time;
    }
    return shown;
}

float Glide::hops_after(Seconds elapsed) const {
    return elapsed >= time_of_arrival(*this) ? real(path.size() - 1)
                                             : real(first_hop) + real(elapsed / glide_time);
}

float Glide::settled_after(Seconds elapsed) const {
    return is_played ? progress(elapsed, time_of_arrival(*this), settling_time) : 0;
}

std::optional<std::size_t> Glide::crowning_on_the_way(const Position& position) const {
    const auto hops = hops_to_crown(position, path);
    return is_played && hops == path.size() - 1 ? std::nullopt : hops;
}

bool keeps_taken_pieces(const Position& position) {
    return position.variant.rule_set != RuleSet::English;
}

}  // namespace parlor::render::views::checkers
