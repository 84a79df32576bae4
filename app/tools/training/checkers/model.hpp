#pragma once

#include <array>
#include <span>

#include "app/tools/training/checkers/sample.hpp"
#include "engine/checkers/evaluation/network.hpp"
#include "engine/core/random.hpp"

namespace parlor::app::training::checkers {

/// The most that a network's bytes can hold.
inline constexpr float largest_weight = 127.0F / (1 << Network::hidden_shift);

using WideRow = std::array<float, Network::width>;
using NarrowRow = std::array<float, Network::narrow>;

/// A network in floating point, as it is trained. A gradient has the same shape.
template <typename BoardInputs>
struct alignas(64) Model {
    std::array<WideRow, BoardInputs::count> rows;
    WideRow biases;
    NarrowRow second_biases;
    NarrowRow third_biases;
    NarrowRow output_weights;
    /// Only the first is used. The rest keep the vectors aligned.
    NarrowRow output_bias;
    /// The weights that a Network rounds coarsely come last.
    std::array<NarrowRow, Network::width> second;
    std::array<NarrowRow, Network::narrow> third;

    void randomize(Random& random);
    void load(const BasicNetwork<BoardInputs>& network);
    void store(BasicNetwork<BoardInputs>& network) const;

    [[nodiscard]] std::span<float> parameters() {
        return {reinterpret_cast<float*>(this), sizeof(Model) / sizeof(float)};
    }
    [[nodiscard]] std::span<float> coarse_parameters() {
        return parameters().last((sizeof(second) + sizeof(third)) / sizeof(float));
    }
};

/// Adds the gradient of the logistic loss on `batch` to `gradient`. Returns the sum of the squared
/// errors in the expected result.
template <typename BoardInputs>
double add_gradient(const Model<BoardInputs>& model, const Samples<BoardInputs>& batch,
                    Model<BoardInputs>& gradient);

}  // namespace parlor::app::training::checkers
