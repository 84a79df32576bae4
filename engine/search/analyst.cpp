#include "engine/search/analyst.hpp"

#include <fmt/format.h>

#include "engine/core/translation.hpp"

namespace parlor {

Chances chances_with(const State& state, Seat seat, double chance) {
    const std::size_t seats = state.seat_names().size();
    Chances chances(seats, seats > 1 ? (1 - chance) / static_cast<double>(seats - 1) : 0);
    chances.at(index_of(seat)) = chance;
    return chances;
}

Chances even_chances(const State& state) {
    const std::size_t seats = state.seat_names().size();
    return Chances(seats, 1 / static_cast<double>(seats));
}

std::optional<Chances> final_chances(const Match& match) {
    const auto outcome = match.outcome();
    if (!outcome) {
        return std::nullopt;
    }
    return outcome->winner ? chances_with(match.state(), *outcome->winner, 1)
                           : even_chances(match.state());
}

std::string percent_text(double chance) {
    return tr("{number}%", {{"number", fmt::format("{:.0f}", 100 * chance)}});
}

}  // namespace parlor
