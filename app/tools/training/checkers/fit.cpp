#include "app/tools/training/checkers/fit.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

#include "engine/search/vectorised.hpp"

namespace parlor::app::training::checkers {
namespace {

constexpr std::size_t batch_size = 1024;
constexpr double peak_rate = 0.002;
/// The shares of a run after which the rate peaks, and the coarse weights are rounded and frozen so
/// that the others can make up for the rounding.
constexpr double warm_share = 0.02;
constexpr double freezing_share = 0.85;
constexpr float weight_decay = 0.02F;

/// Adam's running means of the gradient and of its square.
struct Moments {
    std::vector<float> first;
    std::vector<float> second;
};

/// One step of Adam, which also clears the gradient.
void adam_step(std::span<float> weights, std::span<float> gradient, Moments& moments, float rate) {
    constexpr float epsilon = 1e-6F;
    for (std::size_t index = 0; index < weights.size(); ++index) {
        const float slope = std::exchange(gradient[index], 0.0F);
        // The additions of `epsilon` keep the means of an idle weight from becoming slow
        // subnormals.
        const float mean = 0.9F * moments.first[index] + 0.1F * slope + epsilon * epsilon;
        const float square =
            0.995F * moments.second[index] + 0.005F * slope * slope + epsilon * epsilon;
        moments.first[index] = mean;
        moments.second[index] = square;
        const float weight =
            weights[index] - rate * (mean / std::sqrt(square) + weight_decay * weights[index]);
        weights[index] = std::min(std::max(weight, -largest_weight), largest_weight);
    }
}

void vectorised_adam_step(std::span<float> weights, std::span<float> gradient, Moments& moments,
                          float rate) {
    vectorised([&] { adam_step(weights, gradient, moments, rate); });
}

void round_coarse_weights(std::span<float> weights) {
    constexpr float scale = 1 << Network::hidden_shift;
    for (float& weight : weights) {
        weight = std::round(weight * scale) / scale;
    }
}

}  // namespace

template <typename BoardInputs>
double fit(Model<BoardInputs>& model, const Samples<BoardInputs>& samples, double passes,
           std::uint64_t seed) {
    const auto steps =
        static_cast<int>(std::ceil(passes * static_cast<double>(samples.size()) / batch_size));
    std::span<float> learning = model.parameters();
    const auto gradient = std::make_unique<Model<BoardInputs>>();
    Moments moments{std::vector<float>(learning.size()), std::vector<float>(learning.size())};
    Samples<BoardInputs> batch(batch_size);
    Random random{seed};
    double squares = 0;
    double counted = 0;

    for (int step = 0; step < steps; ++step) {
        if (step == static_cast<int>(freezing_share * steps)) {
            round_coarse_weights(model.coarse_parameters());
            learning = learning.first(learning.size() - model.coarse_parameters().size());
        }
        std::ranges::generate(batch, [&] { return random.pick(samples); });
        const double batch_squares = add_gradient(model, batch, *gradient);
        const double done = (step + 0.5) / steps;
        const double rate = peak_rate * std::min(done / warm_share, 1 - done);
        vectorised_adam_step(learning, gradient->parameters(), moments, static_cast<float>(rate));
        if (done > 0.9 || step == steps - 1) {
            squares += batch_squares;
            counted += batch_size;
        }
    }
    return std::sqrt(squares / counted);
}

template double fit(Model<Inputs>&, const Samples<Inputs>&, double, std::uint64_t);
template double fit(Model<LargeInputs>&, const Samples<LargeInputs>&, double, std::uint64_t);

}  // namespace parlor::app::training::checkers
