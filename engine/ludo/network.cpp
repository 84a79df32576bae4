#include "engine/ludo/network.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "assets/embedded.hpp"
#include "engine/core/error.hpp"
#include "engine/search/vectorised.hpp"

namespace parlor::ludo {
namespace {

// A file is this line, filled out with zeros, and then the weights as they lie in memory.
constexpr std::string_view network_signature = "parlor ludo network 1\n";
constexpr std::size_t network_header_size = 64;
static_assert(std::endian::native == std::endian::little);

using Scores = std::array<int, color_count>;
using Summary [[gnu::vector_size(2 * Network::summary_width)]] = std::int16_t;

template <std::size_t Count>
int dot(const Network::Weights<Count>& a, const Network::Weights<Count>& b) {
    int sum = 0;
    // Left as a loop, this becomes the processor's own instruction for the job.
#pragma GCC unroll 1
    for (std::size_t i = 0; i < Count; ++i) {
        sum += a[i] * b[i];
    }
    return sum;
}

Scores scores_of(const Network& network, const Features& features) {
    Scores scores;
    Network::Weights<Network::inputs> inputs;
    for (std::size_t corners = 0; corners < color_count; ++corners) {
        Summary summary{};
        features.outlooks[corners].for_each_feature([&](std::size_t each) {
            Summary row;
            std::memcpy(&row, network.rows[each].data(), sizeof row);
            summary += row;
        });
        scores[corners] = summary[0] * Network::unit;
        std::memcpy(&inputs[corners * Network::summary_width], &summary, sizeof summary);
    }
    for (std::int16_t& input : inputs) {
        input = std::max<std::int16_t>(input, 0);
    }
    Network::Weights<Network::hidden_width> hidden;
    for (std::size_t i = 0; i < hidden.size(); ++i) {
        const int sum = dot(inputs, network.hidden[i]) / Network::unit + network.hidden_bias[i];
        hidden[i] = static_cast<std::int16_t>(std::clamp(sum, 0, INT16_MAX));
    }
    for (std::size_t corners = 0; corners < color_count; ++corners) {
        scores[corners] += dot(hidden, network.output[corners]);
    }
    return scores;
}

/// e to the power of a score that is at most 0, as (1 + x/n)^n. Libraries' `exp` differ in the last
/// bit; this rounds alike everywhere.
double odds_for(int score) {
    constexpr int squarings = 12;
    double power = 1 + score / (double{1 << squarings} * Network::unit * Network::unit);
    for (int i = 0; i < squarings; ++i) {
        power *= power;
    }
    return static_cast<float>(power);
}

}  // namespace

const Network& Network::built_in() {
    static const Network& network = in_bytes(embedded_file("ludo/network-1.bin"));
    return network;
}

const Network& Network::built_in_for(HouseRules rules) {
    static const std::array<const Network*, presets.size()> networks{
        &built_in(), &in_bytes(embedded_file("ludo/network-classic-1.bin")),
        &in_bytes(embedded_file("ludo/network-indian-1.bin"))};
    return *networks[nearest_preset(rules)];
}

const Network& Network::in_bytes(std::string_view bytes) {
    if (!bytes.starts_with(network_signature)) {
        throw InputError{tr("this is not a Ludo network of version 1")};
    }
    if (bytes.size() != network_header_size + sizeof(Network)) {
        throw InputError{
            tr("a Ludo network has {expected} bytes, not {size}",
               {{"expected", network_header_size + sizeof(Network)}, {"size", bytes.size()}})};
    }
    return *reinterpret_cast<const Network*>(bytes.data() + network_header_size);
}

std::string Network::to_bytes() const {
    std::string bytes{network_signature};
    bytes.resize(network_header_size);
    return bytes.append(reinterpret_cast<const char*>(this), sizeof(Network));
}

Chances Network::chances_of(const Position& position) const {
    const Features features{position};
    const Scores scores = vectorised([&] { return scores_of(*this, features); });
    int best = scores.front();
    for (std::size_t corners = 1; corners < color_count; ++corners) {
        best = features.outlooks[corners].racing ? std::max(best, scores[corners]) : best;
    }
    std::array<double, color_count> odds{};
    double total = 0;
    for (std::size_t corners = 0; corners < color_count; ++corners) {
        odds[corners] = features.outlooks[corners].racing ? odds_for(scores[corners] - best) : 0;
        total += odds[corners];
    }
    Chances chances;
    for (std::size_t corners = 0; corners < color_count; ++corners) {
        chances[features.color_at(corners)] = static_cast<float>(odds[corners] / total);
    }
    return chances;
}

}  // namespace parlor::ludo
