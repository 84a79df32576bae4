#pragma once

#include <span>
#include <string_view>

#include "engine/checkers/evaluation/network.hpp"

namespace parlor::checkers {

/// The sums of a network's first layer for the last inputs that it was shown. Positions that are
/// judged one after another differ in a few pieces, so only those rows are added or taken away.
struct alignas(64) Accumulator {
    Network::Row sums;
    std::array<std::uint64_t, 2> words;

    [[nodiscard]] static Accumulator of_empty_board(const Network& network) {
        return {network.biases, {}};
    }
};

/// One way to run a network. All give the same number: the output, times `Network::unit`, with
/// `Network::output_shift` binary places. An accumulator serves one network and one side to move.
struct Kernel {
    std::string_view name;
    int (*run)(const Network& network, const Inputs& inputs, Accumulator& accumulator);
};

/// Those that this processor can run, from the portable one to the quickest.
[[nodiscard]] std::span<const Kernel> usable_kernels();

}  // namespace parlor::checkers
