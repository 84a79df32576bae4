#pragma once

#include "engine/draughts/rule_sets.hpp"

namespace parlor::checkers {

/// The numbers of the search that differ from one kind of draughts to another. They were chosen by
/// self-play. Reductions are in hundredths of a ply, and scores in hundredths of a man.
struct SearchTuning {
    /// What every late move loses, and what is added as it comes later and the depth is greater.
    int least_reduction;
    int reduction_for_lateness;
    /// How much less a move loses on the main line.
    int relief_on_main_line;
    /// Whether a move that offers a piece loses the ply that the forced capture gives back.
    bool reduces_offers;
    /// How much better than all the others a move must be to be searched more deeply.
    int singular_margin;
    /// How far the correction history may move an estimate. On the small board it gains nothing.
    int most_correction;

    [[nodiscard]] static constexpr SearchTuning of(const Rules& rules) {
        // On the large board, combinations give away several pieces, and must not be cut short.
        constexpr SearchTuning large_board{95, 55, 50, false, 7, 40};
        constexpr SearchTuning small_board{127, 73, 0, true, 10, 0};
        return rules.geometry.width() > board_extent.width ? large_board : small_board;
    }
};

}  // namespace parlor::checkers
