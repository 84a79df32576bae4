#pragma once

#include <functional>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/core/player.hpp"

namespace parlor {

/// Each seat's expected result, from 0 to 1, in seat order.
using Chances = std::vector<double>;

/// What is thought of one state.
struct Analysis {
    Chances chances{};
    /// The best first. Empty if the game is over or chance is to move.
    std::vector<Decision> lines{};
};

/// Judges positions and moves, for study. Use each on one thread at a time.
class Analyst {
public:
    using Report = std::function<void(const Analysis&)>;

    virtual ~Analyst() = default;

    /// Reports the `count` best lines again and again, ever deeper, the first time within a few
    /// milliseconds. It ends when it is stopped, or when going on would add nothing.
    virtual void deepen(const Match& match, std::size_t count, const std::stop_token& stop,
                        const Report& report) = 0;

    /// A line's worth for the mover in a few characters: "+0.42", "61%", "win in 5".
    [[nodiscard]] virtual std::string score_text(const Decision& line) const = 0;
};

}  // namespace parlor
