#pragma once

#include <array>
#include <span>

#include "app/tools/training/checkers/sample.hpp"
#include "engine/checkers/evaluation/network.hpp"
#include "engine/core/random.hpp"

namespace parlor::app::training::checkers {

/// A Network in floating point, as it is trained. A gradient has the same shape.
struct alignas(64) Model {
    /// The most that a Network's bytes can hold.
    static constexpr float largest_weight = 127.0F / (1 << Network::hidden_shift);

    using Wide = std::array<float, Network::width>;
    using Narrow = std::array<float, Network::narrow>;

    std::array<Wide, Inputs::count> rows;
    Wide biases;
    Narrow second_biases;
    Narrow third_biases;
    Narrow output_weights;
    /// Only the first is used. The rest keep the vectors aligned.
    Narrow output_bias;
    /// The weights that a Network rounds coarsely come last.
    std::array<Narrow, Network::width> second;
    std::array<Narrow, Network::narrow> third;

    void randomize(Random& random);
    void load(const Network& network);
    void store(Network& network) const;

    [[nodiscard]] std::span<float> parameters() {
        return {reinterpret_cast<float*>(this), sizeof(Model) / sizeof(float)};
    }
    [[nodiscard]] std::span<float> coarse_parameters() {
        return parameters().last((sizeof(second) + sizeof(third)) / sizeof(float));
    }
};

/// Adds the gradient of the logistic loss on `batch` to `gradient`. Returns the sum of the squared
/// errors in the expected result.
double add_gradient(const Model& model, std::span<const Sample> batch, Model& gradient);

}  // namespace parlor::app::training::checkers
