#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "engine/checkers/evaluation/inputs.hpp"

namespace parlor::checkers {

/// A layer of `Out` hidden units.
template <std::size_t In, std::size_t Out>
struct NetworkLayer {
    /// Processors multiply and add four bytes at a time, so the inputs are taken in fours.
    std::array<std::array<std::array<std::int8_t, 4>, Out>, In / 4> weights;
    std::array<std::int32_t, Out> biases;
};

/// A small network in whole numbers, so that every processor gives the same score. Its hidden
/// units are clipped to between 0 and `unit`, which stands for 1.
template <typename BoardInputs>
struct alignas(64) BasicNetwork {
    static constexpr std::size_t width = 256;
    static constexpr std::size_t narrow = 32;
    static constexpr int unit = 127;
    /// How many binary places the weights of the first layer, the next two and the last one keep.
    static constexpr int input_shift = 3;
    static constexpr int hidden_shift = 6;
    static constexpr int output_shift = 10;

    using Row = std::array<std::int16_t, width>;
    template <std::size_t In>
    using Layer = NetworkLayer<In, narrow>;

    std::array<Row, BoardInputs::count> rows;
    Row biases;
    Layer<width> second;
    Layer<narrow> third;
    std::array<std::int16_t, narrow> output_weights;
    std::int32_t output_bias;
    std::array<std::int32_t, 15> padding;
};

/// All that training has learned of one rule set.
template <typename BoardInputs>
struct BasicWeights {
    std::array<BasicNetwork<BoardInputs>, phase_count> phases;

    /// Those that come with the program, for a rule set of this board. They are read on first use.
    [[nodiscard]] static const BasicWeights& built_in_for(RuleSet set);
    [[nodiscard]] static const BasicWeights& built_in()
        requires std::same_as<BoardInputs, Inputs>
    {
        return built_in_for(RuleSet::English);
    }

    /// Throws an InputError if `bytes` did not come from `to_bytes` of this version and board.
    [[nodiscard]] static std::unique_ptr<BasicWeights> from_bytes(std::string_view bytes);
    [[nodiscard]] std::string to_bytes() const;
};

using Network = BasicNetwork<Inputs>;
using Weights = BasicWeights<Inputs>;
using LargeWeights = BasicWeights<LargeInputs>;

}  // namespace parlor::checkers
