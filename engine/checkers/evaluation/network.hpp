#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "engine/checkers/evaluation/inputs.hpp"

namespace parlor::checkers {

/// A small network in whole numbers, so that every processor gives the same score. Its hidden
/// units are clipped to between 0 and `unit`, which stands for 1.
struct alignas(64) Network {
    static constexpr std::size_t width = 256;
    static constexpr std::size_t narrow = 32;
    static constexpr int unit = 127;
    /// How many binary places the weights of the first layer, the next two and the last one keep.
    static constexpr int input_shift = 3;
    static constexpr int hidden_shift = 6;
    static constexpr int output_shift = 10;

    using Row = std::array<std::int16_t, width>;

    template <std::size_t In>
    struct Layer {
        /// Processors multiply and add four bytes at a time, so the inputs are taken in fours.
        std::array<std::array<std::array<std::int8_t, 4>, narrow>, In / 4> weights;
        std::array<std::int32_t, narrow> biases;
    };

    std::array<Row, Inputs::count> rows;
    Row biases;
    Layer<width> second;
    Layer<narrow> third;
    std::array<std::int16_t, narrow> output_weights;
    std::int32_t output_bias;
    std::array<std::int32_t, 15> padding;
};

/// All that training has learned.
struct Weights {
    std::array<Network, phase_count> phases;

    /// Those that come with the program.
    [[nodiscard]] static const Weights& built_in();

    /// Throws an InputError if `bytes` did not come from `to_bytes` of this version.
    [[nodiscard]] static std::unique_ptr<Weights> from_bytes(std::string_view bytes);
    [[nodiscard]] std::string to_bytes() const;
};

}  // namespace parlor::checkers
