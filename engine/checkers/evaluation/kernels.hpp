#pragma once

#include <span>
#include <string_view>

#include "engine/checkers/evaluation/network.hpp"

namespace parlor::checkers {

/// The sums of a network's first layer for the last inputs that it was shown. Positions that are
/// judged one after another differ in a few pieces, so only those rows are added or taken away.
template <typename BoardInputs>
struct alignas(64) BasicAccumulator {
    Network::Row sums;
    decltype(BoardInputs::words) words;

    [[nodiscard]] static BasicAccumulator of_empty_board(const BasicNetwork<BoardInputs>& network) {
        return {network.biases, {}};
    }
};

using Accumulator = BasicAccumulator<Inputs>;

/// One way to run a network. All give the same number: the output, times `Network::unit`, with
/// `Network::output_shift` binary places. An accumulator serves one network and one side to move.
struct Kernel {
    std::string_view name;
    int (*run)(const Network& network, const Inputs& inputs, Accumulator& accumulator);
    int (*run_large)(const BasicNetwork<LargeInputs>& network, const LargeInputs& inputs,
                     BasicAccumulator<LargeInputs>& accumulator) = nullptr;
};

/// Those that this processor can run, from the portable one to the quickest.
[[nodiscard]] std::span<const Kernel> usable_kernels();

}  // namespace parlor::checkers
