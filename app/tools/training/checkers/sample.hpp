#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

#include "app/tools/training/checkers/engine_names.hpp"
#include "engine/checkers/evaluation/inputs.hpp"

namespace parlor::app::training::checkers {

/// A position with no capture to make, and the result that its mover may expect, from -1 to 1.
struct Sample {
    std::array<std::uint64_t, 2> words;
    float value;
    std::uint16_t turning;
    std::uint16_t phase;

    [[nodiscard]] static Sample of(const Position& position, double value) {
        const Inputs inputs = Inputs::of(position);
        return {inputs.words, static_cast<float>(value), static_cast<std::uint16_t>(inputs.turning),
                static_cast<std::uint16_t>(phase_of(position))};
    }

    [[nodiscard]] Inputs inputs() const { return {words, turning}; }
};

void write_samples(const std::filesystem::path& file, std::span<const Sample> samples);
/// Throws an InputError that names the file.
[[nodiscard]] std::vector<Sample> read_samples(const std::filesystem::path& file);

}  // namespace parlor::app::training::checkers
