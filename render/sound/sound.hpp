#pragma once

#include <cstdint>
#include <vector>

namespace parlor::render {

enum class Sound : std::uint8_t { Move, Capture, Crown, Illegal, Roll, Win, Draw, Loss };

/// The samples a second at which sounds are played.
inline constexpr int sample_rate = 44100;

/// For a volume from 0 to 1. The ear hears half the loudness at about a quarter of the amplitude.
[[nodiscard]] constexpr float amplitude_at(float volume) {
    return volume * volume;
}

/// Mono samples from -1 to 1. Every sound is made here from sine waves, so none is stored.
[[nodiscard]] std::vector<float> synthesize(Sound sound, int samples_a_second);

}  // namespace parlor::render
