#include "render/sound/sound.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace parlor::render {
namespace {

/// A sine wave that starts suddenly and dies away, as anything struck does. Times are in seconds.
struct Partial {
    double start;
    double hertz;
    double loudness;
    double decay;
};

using Partials = std::vector<Partial>;

/// Wood: overtones that are not in tune with each other, gone within a few hundredths of a second.
void add_knock(Partials& partials, double start, double hertz, double loudness) {
    partials.push_back({start, hertz * 0.45, loudness * 0.6, 0.022});
    partials.push_back({start, hertz, loudness, 0.016});
    partials.push_back({start, hertz * 2.32, loudness * 0.55, 0.009});
    partials.push_back({start, hertz * 4.25, loudness * 0.3, 0.005});
    partials.push_back({start, hertz * 6.63, loudness * 0.15, 0.003});
}

/// A soft bell, `semitones` above the C in the middle of a piano.
void add_note(Partials& partials, double start, int semitones, double decay) {
    const double hertz = 261.63 * std::exp2(semitones / 12.0);
    partials.push_back({start, hertz, 0.16, decay});
    partials.push_back({start, hertz * 2, 0.05, decay / 2});
    partials.push_back({start, hertz * 3, 0.02, decay / 3});
}

Partials partials_of(Sound sound) {
    Partials partials;
    switch (sound) {
        case Sound::Move: add_knock(partials, 0, 520, 0.26); break;
        case Sound::Capture:
            add_knock(partials, 0, 780, 0.3);
            add_knock(partials, 0.055, 430, 0.3);
            break;
        case Sound::Crown:
            add_note(partials, 0, 19, 0.12);
            add_note(partials, 0.09, 24, 0.22);
            break;
        case Sound::Illegal:
            // Odd harmonics buzz.
            for (const int harmonic : {1, 3, 5, 7}) {
                partials.push_back({0, 130.0 * harmonic, 0.2 / harmonic, 0.06});
                partials.push_back({0.11, 110.0 * harmonic, 0.2 / harmonic, 0.08});
            }
            break;
        case Sound::Roll:
            // Each bounce comes sooner and softer than the one before.
            for (int bounce = 0; bounce < 6; ++bounce) {
                add_knock(partials, 0.42 * (1 - std::pow(0.72, bounce)), 1150 + 170 * (bounce % 3),
                          0.18 * std::pow(0.8, bounce));
            }
            break;
        case Sound::Win:
            for (const int semitones : {0, 4, 7, 12, 16}) {
                add_note(partials, semitones * 0.014, semitones, 0.38);
            }
            break;
        case Sound::Draw:
            add_note(partials, 0, 7, 0.2);
            add_note(partials, 0.18, 7, 0.3);
            break;
        case Sound::Loss:
            add_note(partials, 0, 4, 0.2);
            add_note(partials, 0.2, 0, 0.35);
            break;
    }
    return partials;
}

}  // namespace

std::vector<float> synthesize(Sound sound, int samples_a_second) {
    constexpr double decays_to_silence = 6;
    constexpr double attack = 0.001;
    const double rate = samples_a_second;
    std::vector<float> samples;
    for (const Partial& partial : partials_of(sound)) {
        const auto first = static_cast<std::size_t>(partial.start * rate);
        const auto count = static_cast<std::size_t>(partial.decay * decays_to_silence * rate);
        samples.resize(std::max(samples.size(), first + count));
        for (std::size_t i = 0; i < count; ++i) {
            const double time = static_cast<double>(i) / rate;
            const double envelope = std::min(time / attack, 1.0) * std::exp(-time / partial.decay);
            samples[first + i] +=
                static_cast<float>(partial.loudness * envelope *
                                   std::sin(2 * std::numbers::pi * partial.hertz * time));
        }
    }
    return samples;
}

}  // namespace parlor::render
