#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/ludo/features.hpp"
#include "engine/ludo/heuristic.hpp"

namespace parlor::ludo {

/// The learned value function. The rows of a colour's features add up to its summary, by the same
/// weights for every colour. A hidden layer reads the four summaries, and gives each colour a
/// score, to which the first number of its own summary is added. A softmax makes those chances.
///
/// It counts in whole numbers, so that every machine makes the same choices.
struct Network {
    static constexpr std::size_t summary_width = 16;
    static constexpr std::size_t hidden_width = 32;
    static constexpr std::size_t inputs = color_count * summary_width;

    /// A weight or a value of 1 is stored as this.
    static constexpr int unit = 2048;
    template <std::size_t Count>
    using Weights = std::array<std::int16_t, Count>;

    /// The one that comes with the program for the Danish rules and LUDOpy's.
    [[nodiscard]] static const Network& built_in();
    /// The one that comes with it for the preset that is nearest to these rules.
    [[nodiscard]] static const Network& built_in_for(HouseRules rules);
    /// `bytes` must start on an even address and outlive the result, which lies in them. Throws
    /// InputError unless they are what `to_bytes` writes.
    [[nodiscard]] static const Network& in_bytes(std::string_view bytes);
    [[nodiscard]] std::string to_bytes() const;

    /// The die must be yet to be rolled, and somebody must be racing.
    [[nodiscard]] Chances chances_of(const Position& position) const;

    std::array<Weights<summary_width>, feature::count> rows;
    std::array<Weights<inputs>, hidden_width> hidden;
    Weights<hidden_width> hidden_bias;
    std::array<Weights<hidden_width>, color_count> output;
};

}  // namespace parlor::ludo
