#include "app/tools/training/checkers/model.hpp"

#include <cmath>

namespace parlor::app::training::checkers {
namespace {

constexpr float input_scale = Network::unit << Network::input_shift;
constexpr float hidden_scale = 1 << Network::hidden_shift;
constexpr float output_scale = 1 << Network::output_shift;

/// Calls `visit(real, whole, scale, offset)` for each parameter, where whole = real * scale +
/// offset. A bias carries half a step, so that the network's shifts round to the nearest.
template <typename AnyModel, typename AnyNetwork, typename Visit>
void pair_parameters(AnyModel& model, AnyNetwork& network, const Visit& visit) {
    const auto pair_layer = [&](auto& weights, auto& biases, auto& layer) {
        for (std::size_t out = 0; out < Network::narrow; ++out) {
            for (std::size_t in = 0; in < weights.size(); ++in) {
                visit(weights[in][out], layer.weights[in / 4][out][in % 4], hidden_scale, 0);
            }
            visit(biases[out], layer.biases[out], hidden_scale * Network::unit, hidden_scale / 2);
        }
    };
    for (std::size_t unit = 0; unit < Network::width; ++unit) {
        for (std::size_t input = 0; input < model.rows.size(); ++input) {
            visit(model.rows[input][unit], network.rows[input][unit], input_scale, 0);
        }
        visit(model.biases[unit], network.biases[unit], input_scale,
              1 << (Network::input_shift - 1));
    }
    pair_layer(model.second, model.second_biases, network.second);
    pair_layer(model.third, model.third_biases, network.third);
    for (std::size_t unit = 0; unit < Network::narrow; ++unit) {
        visit(model.output_weights[unit], network.output_weights[unit], output_scale, 0);
    }
    visit(model.output_bias[0], network.output_bias, output_scale * Network::unit, 0);
}

template <typename Rows>
void fill_randomly(Rows& rows, float limit, Random& random) {
    constexpr int steps = 1000;
    for (auto& row : rows) {
        for (float& weight : row) {
            weight = limit * static_cast<float>(random.between(-steps, steps)) / steps;
        }
    }
}

}  // namespace

template <typename BoardInputs>
void Model<BoardInputs>::randomize(Random& random) {
    fill_randomly(rows, 0.2F, random);
    fill_randomly(second, 0.12F, random);
    fill_randomly(third, 0.3F, random);
    std::span<NarrowRow> last{&output_weights, 1};
    fill_randomly(last, 0.2F, random);
    biases.fill(0);
    second_biases.fill(0.3F);
    third_biases.fill(0.3F);
    output_bias.fill(0);
}

template <typename BoardInputs>
void Model<BoardInputs>::load(const BasicNetwork<BoardInputs>& network) {
    pair_parameters(*this, network, [](float& real, auto whole, float scale, float offset) {
        real = (static_cast<float>(whole) - offset) / scale;
    });
}

template <typename BoardInputs>
void Model<BoardInputs>::store(BasicNetwork<BoardInputs>& network) const {
    pair_parameters(*this, network,
                    []<typename Whole>(float real, Whole& whole, float scale, float offset) {
                        whole = static_cast<Whole>(std::lround(real * scale + offset));
                    });
}

template struct Model<Inputs>;
template struct Model<LargeInputs>;

}  // namespace parlor::app::training::checkers
