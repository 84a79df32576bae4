#pragma once

#include <cstdint>
#include <ostream>

#include "engine/draughts/variant.hpp"

namespace parlor::app::training::checkers {

struct ChancesPlan {
    parlor::checkers::RuleSet rules{};
    int games = 150;
    std::uint64_t nodes = 20'000;
};

/// Plays games from random openings, and prints the ResultModel that makes their results likeliest.
void fit_chances(const ChancesPlan& plan, std::ostream& output);

}  // namespace parlor::app::training::checkers
