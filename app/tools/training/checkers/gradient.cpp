#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "app/tools/training/checkers/model.hpp"
#include "engine/search/fixed_list.hpp"
#include "engine/search/vectorised.hpp"

namespace parlor::app::training::checkers {

namespace {

// Wider vectors would be taken apart, number by number, on a processor that has only AVX2.
using Lanes [[gnu::vector_size(32), gnu::may_alias]] = float;

constexpr std::size_t lane_count = sizeof(Lanes) / sizeof(float);

/// The first layer is worked on in parts of this many units, which fit in the registers.
constexpr std::size_t part_units = 64;

/// Numbers that stay in registers while they are worked on. Each pointer is to as many.
template <std::size_t Count>
class Registers {
public:
    explicit Registers(const float* row) {
        each([&](auto index) { lanes_[index].lanes = part(row, index); });
    }

    void add(const float* row, float factor) {
        each([&](auto index) { lanes_[index].lanes += factor * part(row, index); });
    }

    void add_to(float* row, float factor) const {
        auto* const parts = reinterpret_cast<Lanes*>(row);
        each([&](auto index) { parts[index] += factor * lanes_[index].lanes; });
    }

    [[nodiscard]] float dot(const float* row) const {
        Lanes sum{};
        each([&](auto index) { sum += lanes_[index].lanes * part(row, index); });
        const auto four = __builtin_shufflevector(sum, sum, 0, 1, 2, 3) +
                          __builtin_shufflevector(sum, sum, 4, 5, 6, 7);
        const auto two = four + __builtin_shufflevector(four, four, 2, 3, 0, 1);
        return two[0] + two[1];
    }

    void store_clipped(float* row) const {
        auto* const parts = reinterpret_cast<Lanes*>(row);
        each([&](auto index) {
            const Lanes& sums = lanes_[index].lanes;
            const Lanes positive = sums > 0 ? sums : 0;
            parts[index] = positive < 1 ? positive : 1;
        });
    }

private:
    struct Vector {
        Lanes lanes;
    };

    template <typename Body>
    static void each(const Body& body) {
        [&]<std::size_t... Index>(std::index_sequence<Index...>) {
            (body(Index), ...);
        }(std::make_index_sequence<Count / lane_count>{});
    }

    static const Lanes& part(const float* row, std::size_t index) {
        return *reinterpret_cast<const Lanes*>(&row[index * lane_count]);
    }

    std::array<Vector, Count / lane_count> lanes_;
};

using NarrowRegisters = Registers<Network::narrow>;

/// A layer's outputs for one sample. Most are zero, and those are skipped in both directions.
template <std::size_t Count>
struct Activations {
    alignas(sizeof(Lanes)) std::array<float, Count> values;
    alignas(sizeof(Lanes)) std::array<float, Count> gradients{};
    std::array<std::uint16_t, Count> active;
    std::size_t active_count = 0;

    void find_active() {
        std::size_t count = 0;
        for (std::size_t unit = 0; unit < Count; ++unit) {
            active[count] = static_cast<std::uint16_t>(unit);
            count += std::bit_cast<std::uint32_t>(values[unit]) != 0 ? 1U : 0U;
        }
        active_count = count;
    }

    [[nodiscard]] std::span<const std::uint16_t> units() const {
        return {active.data(), active_count};
    }

    /// A unit at its ceiling passes no gradient back.
    void drop_clipped_gradients() {
        for (std::size_t unit = 0; unit < Count; unit += lane_count) {
            auto& slopes = *reinterpret_cast<Lanes*>(&gradients[unit]);
            slopes = *reinterpret_cast<const Lanes*>(&values[unit]) < 1 ? slopes : 0;
        }
    }
};

template <std::size_t In>
using DenseWeights = std::array<NarrowRow, In>;

template <std::size_t In>
void forward(const Activations<In>& in, const DenseWeights<In>& weights, const NarrowRow& biases,
             Activations<Network::narrow>& out) {
    NarrowRegisters sums{biases.data()};
    for (const std::size_t unit : in.units()) {
        sums.add(weights[unit].data(), in.values[unit]);
    }
    sums.store_clipped(out.values.data());
    out.find_active();
}

template <std::size_t In>
void backward(Activations<In>& in, const DenseWeights<In>& weights,
              const Activations<Network::narrow>& out, DenseWeights<In>& weight_gradients,
              NarrowRow& bias_gradients) {
    const NarrowRegisters gradients{out.gradients.data()};
    gradients.add_to(bias_gradients.data(), 1);
    for (const std::size_t unit : in.units()) {
        gradients.add_to(weight_gradients[unit].data(), in.values[unit]);
        in.gradients[unit] = gradients.dot(weights[unit].data());
    }
    in.drop_clipped_gradients();
}

template <typename BoardInputs>
auto inputs_that_are_on(const BoardInputs& inputs) {
    FixedList<std::size_t, BoardInputs::count> on;
    for (std::size_t word = 0; word < inputs.words.size(); ++word) {
        for (std::uint64_t bits = inputs.words[word]; bits != 0; bits &= bits - 1) {
            on.push_back(inputs.input(word, std::countr_zero(bits)));
        }
    }
    return on;
}

/// Returns the error in the expected result, which is also the loss's slope at the output.
template <typename BoardInputs>
float learn_from(const BasicSample<BoardInputs>& sample, const Model<BoardInputs>& model,
                 Model<BoardInputs>& gradient) {
    const auto inputs = inputs_that_are_on(sample.inputs());
    Activations<Network::width> first;
    Activations<Network::narrow> second;
    Activations<Network::narrow> third;
    for (std::size_t unit = 0; unit < Network::width; unit += part_units) {
        Registers<part_units> sums{&model.biases[unit]};
        for (const std::size_t input : inputs) {
            sums.add(&model.rows[input][unit], 1);
        }
        sums.store_clipped(&first.values[unit]);
    }
    first.find_active();
    forward(first, model.second, model.second_biases, second);
    forward(second, model.third, model.third_biases, third);
    const NarrowRegisters last{third.values.data()};
    const float output = last.dot(model.output_weights.data()) + model.output_bias[0];
    const float error = 1 - 2 / (std::exp(2 * output) + 1) - sample.value;

    gradient.output_bias[0] += error;
    last.add_to(gradient.output_weights.data(), error);
    for (const std::size_t unit : third.units()) {
        third.gradients[unit] = error * model.output_weights[unit];
    }
    third.drop_clipped_gradients();
    backward(second, model.third, third, gradient.third, gradient.third_biases);
    backward(first, model.second, second, gradient.second, gradient.second_biases);
    for (std::size_t unit = 0; unit < Network::width; unit += part_units) {
        const Registers<part_units> gradients{&first.gradients[unit]};
        gradients.add_to(&gradient.biases[unit], 1);
        for (const std::size_t input : inputs) {
            gradients.add_to(&gradient.rows[input][unit], 1);
        }
    }
    return error;
}

}  // namespace

template <typename BoardInputs>
double add_gradient(const Model<BoardInputs>& model, const Samples<BoardInputs>& batch,
                    Model<BoardInputs>& gradient) {
    return vectorised([&] {
        double squares = 0;
        for (const auto& sample : batch) {
            const double error = learn_from(sample, model, gradient);
            squares += error * error;
        }
        return squares;
    });
}

template double add_gradient(const Model<Inputs>&, const Samples<Inputs>&, Model<Inputs>&);
template double add_gradient(const Model<LargeInputs>&, const Samples<LargeInputs>&,
                             Model<LargeInputs>&);

}  // namespace parlor::app::training::checkers
