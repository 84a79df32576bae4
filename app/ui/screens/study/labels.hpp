#pragma once

#include <string>

#include "engine/core/collection.hpp"
#include "engine/core/state.hpp"
#include "engine/core/translation.hpp"
#include "engine/search/analyst.hpp"

namespace parlor::app::ui {

// The labels that several parts of the study screen share.

[[nodiscard]] inline std::string won_label(const State& state, Seat winner) {
    return tr("{side} won", {{"side", state.seat_label(winner)}});
}

[[nodiscard]] inline std::string turn_label(const State& state) {
    return state.outcome() ? tr("The game is over")
                           : tr("{side} to move", {{"side", state.seat_label(state.turn().seat)}});
}

/// The score of a line that begins in `state`, as `seat` sees it. A seat other than the mover must
/// be the only opponent.
[[nodiscard]] inline std::string score_for(Seat seat, const State& state, Decision line,
                                           const Analyst& analyst) {
    if (seat != state.turn().seat) {
        line.score = -line.score;
        line.win_chance = 1 - line.win_chance;
    }
    return analyst.score_text(line);
}

[[nodiscard]] inline std::string encoding_label(const std::string& encoding) {
    return tr("Encoding: {encoding}", {{"encoding", encoding}});
}

[[nodiscard]] inline std::string read_as_label(const std::string& rules) {
    return tr("Read as: {rules}", {{"rules", rules}});
}

[[nodiscard]] inline std::string fault_line(const ParseError& fault) {
    return tr("Line {line}: {cause}", {{"line", fault.line}, {"cause", fault.cause}});
}

}  // namespace parlor::app::ui
