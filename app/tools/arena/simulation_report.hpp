#pragma once

#include <chrono>
#include <string>

#include "app/tools/arena/simulation.hpp"

namespace parlor::app {

/// A simulation's results, so far or in the end.
struct SimulationReport {
    const Simulation& simulation;
    WinCounts counts;
    int jobs = 1;
    std::chrono::duration<double> elapsed{};

    /// Lines for a person to read.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::string json() const;
    /// One line, with a bar.
    [[nodiscard]] std::string progress() const;
};

}  // namespace parlor::app
