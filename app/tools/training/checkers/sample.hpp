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
template <typename BoardInputs>
struct BasicSample {
    decltype(BoardInputs::words) words;
    float value;
    std::uint16_t turning;
    std::uint16_t phase;

    [[nodiscard]] static BasicSample of(const Position& position, double value) {
        const auto inputs = BoardInputs::of(position);
        return {inputs.words, static_cast<float>(value), static_cast<std::uint16_t>(inputs.turning),
                static_cast<std::uint16_t>(phase_of(position))};
    }

    [[nodiscard]] BoardInputs inputs() const { return {words, turning}; }
};

template <typename BoardInputs>
using Samples = std::vector<BasicSample<BoardInputs>>;

template <typename BoardInputs>
void write_samples(const std::filesystem::path& file, const Samples<BoardInputs>& samples);
/// Throws an InputError that names the file.
template <typename BoardInputs>
[[nodiscard]] Samples<BoardInputs> read_samples(const std::filesystem::path& file);

}  // namespace parlor::app::training::checkers
