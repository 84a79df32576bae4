#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "engine/draughts/position.hpp"

namespace parlor::checkers {

/// Correction history. It learns how far the search's scores have lately been from the network's,
/// for each formation of one side's men. Many positions of a search share a formation.
class CorrectionHistory {
public:
    /// What to add to the network's score. It is never further from zero than `most`.
    [[nodiscard]] int correction(const Position& position, int most) const {
        return (counters_[place_of(position, Side::Black)] +
                counters_[place_of(position, Side::White)]) *
               most / (2 * ceiling);
    }

    /// A search of that depth scored `error` more than the corrected estimate.
    void learn(const Position& position, int error, int depth) {
        const int change = std::clamp(4 * error * depth, -ceiling / 4, ceiling / 4);
        for (const Side side : all_sides) {
            std::int16_t& counter = counters_[place_of(position, side)];
            counter =
                static_cast<std::int16_t>(counter + change - counter * std::abs(change) / ceiling);
        }
    }

private:
    static constexpr int ceiling = 1024;
    static constexpr unsigned formation_bits = 14;

    [[nodiscard]] static std::size_t place_of(const Position& position, Side side) {
        const std::uint64_t hash = position.men(side).bits() * 0x9E3779B97F4A7C15ULL;
        const auto table =
            2 * static_cast<std::size_t>(position.mover) + static_cast<std::size_t>(side);
        return table << formation_bits | hash >> (64 - formation_bits);
    }

    std::vector<std::int16_t> counters_ =
        std::vector<std::int16_t>(std::size_t{4} << formation_bits);
};

}  // namespace parlor::checkers
