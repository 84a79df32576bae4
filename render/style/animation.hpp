#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <string>
#include <vector>

#include "render/sound/sound.hpp"

namespace parlor::render {

/// Time is always passed in, never read, so that a test can step an animation.
using Seconds = std::chrono::duration<double>;

/// How long a piece takes over one step or hop.
inline constexpr Seconds glide_time{0.2};

/// One beat of a signal that draws the eye, which is strongest half way through.
inline constexpr Seconds pulse_time{0.55};

/// What a view tells the shell about something it is about to show.
struct Animation {
    struct Cue {
        Seconds at;
        Sound sound;
    };

    Seconds length{0};
    std::vector<Cue> cues{};
    /// Shown as a toast, such as that a seat is skipped.
    std::string notice{};
    /// Input waits for the end. Otherwise it is a mere signal, and play goes on meanwhile.
    bool holds_input = true;
};

/// How far `elapsed` is through the span that starts at `start`, from 0 to 1.
[[nodiscard]] inline float progress(Seconds elapsed, Seconds start, Seconds span) {
    return static_cast<float>(std::clamp((elapsed - start) / span, 0.0, 1.0));
}

/// Starts and ends gently.
[[nodiscard]] constexpr float eased(float share) {
    return share * share * (3 - 2 * share);
}

/// Rises from 0 to 1 and falls back, as in a hop.
[[nodiscard]] constexpr float arched(float share) {
    return 4 * share * (1 - share);
}

/// How strong a pulsing signal is, from 0 to 1.
[[nodiscard]] inline float pulse(Seconds elapsed) {
    return arched(static_cast<float>(std::fmod(elapsed / pulse_time, 1.0)));
}

}  // namespace parlor::render
