#pragma once

#include <cstdint>
#include <vector>

namespace parlor::render {

enum class Sound : std::uint8_t { Move, Capture, Crown, Illegal, Roll, Win, Draw, Loss };

/// Mono samples from -1 to 1. Every sound is made here from sine waves, so none is stored.
[[nodiscard]] std::vector<float> synthesize(Sound sound, int samples_a_second);

}  // namespace parlor::render
