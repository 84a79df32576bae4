#pragma once

#include <cstdint>
#include <span>

#include "app/tools/training/checkers/model.hpp"

namespace parlor::app::training::checkers {

/// Trains `model` with Adam on `passes` times as many draws from `samples` as there are samples.
/// Returns the root-mean-square error over the last tenth of them.
template <typename BoardInputs>
double fit(Model<BoardInputs>& model, const Samples<BoardInputs>& samples, double passes,
           std::uint64_t seed);

}  // namespace parlor::app::training::checkers
