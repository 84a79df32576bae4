#pragma once

#include <array>
#include <cstddef>
#include <memory>

#include "app/tools/training/ludo/engine_names.hpp"
#include "engine/core/random.hpp"
#include "engine/ludo/network.hpp"

namespace parlor::app::training::ludo {

/// A Network in floating point, which can learn. It is plain data, too big for a stack.
class Learner {
public:
    /// Small random weights, with a bias in favour of pieces that are far along.
    void randomize(Random& random);

    [[nodiscard]] Chances chances_of(const Features& features) const;
    /// One step of gradient descent on the cross-entropy. Returns its chances before the step.
    Chances learn(const Features& features, const Chances& target, float rate);
    /// Brings the copy of the hidden layer that `learn` works back through up to date.
    void refresh();

    [[nodiscard]] std::unique_ptr<Network> rounded() const;

private:
    static constexpr std::size_t width = Network::summary_width;
    /// Wider vectors are many times slower on a processor that has only AVX2.
    static constexpr std::size_t lanes = 8;
    using Vector [[gnu::vector_size(lanes * sizeof(float)), gnu::aligned(32)]] = float;

    /// Numbers in whole vectors.
    template <std::size_t Count>
    struct alignas(64) Layer {
        Vector parts[Count / lanes];  // NOLINT(modernize-avoid-c-arrays): it keeps the alignment.

        [[nodiscard]] float operator[](std::size_t i) const { return parts[i / lanes][i % lanes]; }
        void set(std::size_t i, float value) { parts[i / lanes][i % lanes] = value; }
        void add(const Layer& other, float factor);
        /// Zeroes the numbers whose counterparts in `gate` are not positive.
        void keep_where_positive(const Layer& gate);
        [[nodiscard]] float dot(const Layer& other) const;
    };
    using Row = Layer<width>;
    using Inputs = Layer<Network::inputs>;
    using Hidden = Layer<Network::hidden_width>;

    struct Activations {
        Inputs inputs{};
        Hidden hidden{};
        Chances chances{};
    };

    [[nodiscard]] Activations forward(const Features& features) const;
    void backward(const Features& features, const Activations& activations, const Chances& target,
                  float rate);

    std::array<Row, feature::count> rows_;
    std::array<Hidden, Network::inputs> hidden_by_input_;
    std::array<Inputs, Network::hidden_width> hidden_by_output_;
    Hidden hidden_bias_;
    std::array<Hidden, color_count> output_;
};

}  // namespace parlor::app::training::ludo
