#include "app/tools/training/ludo/learner.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <stdexcept>

#include "engine/search/vectorised.hpp"

namespace parlor::app::training::ludo {
namespace {

/// A row is touched far less often than a weight of the later layers, and can learn faster.
constexpr float row_rate_factor = 2;

float random_weight(float limit, Random& random) {
    return limit * static_cast<float>(random.between(-1000, 1000)) / 1000;
}

std::int16_t rounded_weight(float weight) {
    const float scaled = std::round(weight * Network::unit);
    if (!std::isfinite(scaled) || std::abs(scaled) > INT16_MAX) {
        throw std::range_error{"a weight has grown too large to store"};
    }
    return static_cast<std::int16_t>(scaled);
}

template <std::size_t Count, typename Weight>
void round_into(Network::Weights<Count>& weights, const Weight& weight) {
    for (std::size_t i = 0; i < Count; ++i) {
        weights[i] = rounded_weight(weight(i));
    }
}

}  // namespace

template <std::size_t Count>
void Learner::Layer<Count>::add(const Layer& other, float factor) {
    for (std::size_t part = 0; part < Count / lanes; ++part) {
        parts[part] += other.parts[part] * factor;
    }
}

template <std::size_t Count>
void Learner::Layer<Count>::keep_where_positive(const Layer& gate) {
    using Floats = std::array<float, Count>;
    auto values = std::bit_cast<Floats>(*this);
    const auto gates = std::bit_cast<Floats>(gate);
#pragma GCC unroll 1
    for (std::size_t i = 0; i < Count; ++i) {
        values[i] = gates[i] > 0 ? values[i] : 0;
    }
    *this = std::bit_cast<Layer>(values);
}

template <std::size_t Count>
float Learner::Layer<Count>::dot(const Layer& other) const {
    Row sums{};
    for (std::size_t part = 0; part < Count / lanes; ++part) {
        sums.parts[part % (width / lanes)] += parts[part] * other.parts[part];
    }
    const auto four_from = [&](std::size_t i) {
        return (sums[i] + sums[i + 4]) + (sums[i + 8] + sums[i + 12]);
    };
    return (four_from(0) + four_from(1)) + (four_from(2) + four_from(3));
}

void Learner::randomize(Random& random) {
    for (std::size_t i = 0; i < width; ++i) {
        for (std::size_t row = 0; row < feature::pieces; ++row) {
            rows_[row].set(i, 0.3F + random_weight(0.3F, random));
        }
        const float slope = i == 0 ? 0.7F : random_weight(0.5F, random);
        for (std::size_t row = feature::pieces; row < feature::couples; ++row) {
            const auto place = static_cast<float>((row - feature::pieces) % feature::places);
            rows_[row].set(i, slope * ((place == home ? 0 : (place + 20) / 80) - 0.5F));
        }
    }
    for (std::size_t i = 0; i < Network::hidden_width; ++i) {
        for (Hidden& weights : hidden_by_input_) {
            weights.set(i, random_weight(0.2F, random));
        }
        for (Hidden& weights : output_) {
            weights.set(i, random_weight(0.2F, random));
        }
    }
}

Chances Learner::chances_of(const Features& features) const {
    return vectorised([&] { return forward(features).chances; });
}

Chances Learner::learn(const Features& features, const Chances& target, float rate) {
    return vectorised([&] {
        const Activations activations = forward(features);
        backward(features, activations, target, rate);
        return activations.chances;
    });
}

void Learner::refresh() {
    for (std::size_t input = 0; input < Network::inputs; ++input) {
        for (std::size_t i = 0; i < Network::hidden_width; ++i) {
            hidden_by_output_[i].set(input, hidden_by_input_[input][i]);
        }
    }
}

Learner::Activations Learner::forward(const Features& features) const {
    Activations activations;
    std::array<float, color_count> scores{};
    for (std::size_t corners = 0; corners < color_count; ++corners) {
        Row summary{};
        features.outlooks[corners].for_each_feature(
            [&](std::size_t each) { summary.add(rows_[each], 1); });
        scores[corners] = summary[0];
        std::ranges::copy(summary.parts, &activations.inputs.parts[corners * width / lanes]);
    }
    activations.inputs.keep_where_positive(activations.inputs);

    // A sum for each colour, so that no addition waits long for the one before it.
    std::array<Hidden, color_count> sums{};
    for (std::size_t i = 0; i < width; ++i) {
        for (std::size_t corners = 0; corners < color_count; ++corners) {
            const std::size_t input = corners * width + i;
            sums[corners].add(hidden_by_input_[input], activations.inputs[input]);
        }
    }
    activations.hidden = hidden_bias_;
    for (const Hidden& sum : sums) {
        activations.hidden.add(sum, 1);
    }
    activations.hidden.keep_where_positive(activations.hidden);

    float total = 0;
    for (std::size_t corners = 0; corners < color_count; ++corners) {
        const float score = scores[corners] + activations.hidden.dot(output_[corners]);
        const float odds = features.outlooks[corners].racing ? std::exp(score) : 0;
        activations.chances[features.color_at(corners)] = odds;
        total += odds;
    }
    for (float& chance : activations.chances.values) {
        chance /= total;
    }
    return activations;
}

void Learner::backward(const Features& features, const Activations& activations,
                       const Chances& target, float rate) {
    std::array<float, color_count> score_steps{};
    Hidden hidden_step{};
    for (std::size_t corners = 0; corners < color_count; ++corners) {
        const PlayerColor color = features.color_at(corners);
        score_steps[corners] = rate * (target[color] - activations.chances[color]);
        hidden_step.add(output_[corners], score_steps[corners]);
        output_[corners].add(activations.hidden, score_steps[corners]);
    }
    hidden_step.keep_where_positive(activations.hidden);
    hidden_bias_.add(hidden_step, 1);

    Inputs input_step{};
    for (std::size_t i = 0; i < Network::hidden_width; ++i) {
        input_step.add(hidden_by_output_[i], hidden_step[i]);
    }
    input_step.keep_where_positive(activations.inputs);
    for (std::size_t input = 0; input < Network::inputs; ++input) {
        hidden_by_input_[input].add(hidden_step, activations.inputs[input]);
    }

    for (std::size_t corners = 0; corners < color_count; ++corners) {
        Row step{};
        std::copy_n(&input_step.parts[corners * width / lanes], width / lanes, step.parts);
        step.parts[0] += Vector{score_steps[corners]};
        features.outlooks[corners].for_each_feature(
            [&](std::size_t each) { rows_[each].add(step, row_rate_factor); });
    }
}

std::unique_ptr<Network> Learner::rounded() const {
    auto network = std::make_unique<Network>();
    for (std::size_t row = 0; row < feature::count; ++row) {
        round_into(network->rows[row], [&](std::size_t i) { return rows_[row][i]; });
    }
    for (std::size_t unit = 0; unit < Network::hidden_width; ++unit) {
        round_into(network->hidden[unit], [&](std::size_t i) { return hidden_by_input_[i][unit]; });
    }
    round_into(network->hidden_bias, [&](std::size_t i) { return hidden_bias_[i]; });
    for (std::size_t corners = 0; corners < color_count; ++corners) {
        round_into(network->output[corners], [&](std::size_t i) { return output_[corners][i]; });
    }
    return network;
}

}  // namespace parlor::app::training::ludo
