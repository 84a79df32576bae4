#pragma once

#include <cstdint>
#include <filesystem>
#include <ostream>

#include "engine/draughts/rule_sets.hpp"

namespace parlor::app::training::checkers {

/// Each generation plays itself with the last one's weights, and fits new weights to the newest
/// samples. Games and weights are kept in `folder`, so a run goes on from where it stopped.
struct TrainingPlan {
    std::filesystem::path folder;
    parlor::checkers::RuleSet rules = parlor::checkers::RuleSet::English;
    std::uint64_t seed = 1;
    int generations = 20;
    /// For each move.
    std::uint64_t nodes = 1500;
    /// How many samples a generation adds, and how many of the newest it learns from, how often.
    std::size_t samples = 1'000'000;
    std::size_t window = 6'000'000;
    int passes = 4;
    int jobs = 1;
    /// Where `parlor tables` has left its files. Without them it knows endings of four pieces.
    std::filesystem::path tables{};
    /// Weights to go on from. Without them the first generation only counts pieces.
    std::filesystem::path start{};
};

/// Leaves the last generation's weights in the folder as weights.bin.
void train(const TrainingPlan& plan, std::ostream& log);

}  // namespace parlor::app::training::checkers
