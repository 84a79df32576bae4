#include "engine/checkers/study/gain.hpp"

#include <array>

#include <fmt/format.h>

#include "engine/checkers/moves.hpp"

namespace parlor::checkers {

std::optional<Gain> gain_along(Position position, std::span<const Route> line, Side side) {
    std::optional<Gain> held;
    Gain tally;
    for (std::size_t ply = 0; ply < line.size(); ++ply) {
        const Route& route = line[ply];
        if (route.is_jump()) {
            tally.start = tally.end == 0 ? ply : tally.start;
            tally.end = ply + 1;
            if (position.mover == side) {
                tally.taken += route.captured.size();
                tally.kings_taken += (route.captured & position.kings).size();
            } else {
                tally.given += route.captured.size();
            }
        }
        position = position.after(route);
        if (must_capture(position) || !jumpers(position, other(position.mover)).empty()) {
            continue;
        }
        if (tally.net() > 0) {
            held = held.value_or(tally);
        } else {
            held.reset();
            tally = tally.net() == 0 ? Gain{} : tally;
        }
    }
    return held;
}

std::string_view count_word(int count) {
    constexpr std::array<std::string_view, pieces_a_side + 1> names{
        "none",  "one",   "two",  "three", "four",   "five",  "six",
        "seven", "eight", "nine", "ten",   "eleven", "twelve"};
    return names.at(static_cast<std::size_t>(count));
}

std::string pieces_taken(const Gain& gain) {
    if (gain.taken == 1) {
        return gain.kings_taken == 1 ? "a king" : "a man";
    }
    return fmt::format("{} {}", count_word(gain.taken), gain.kings_taken == 0 ? "men" : "pieces");
}

}  // namespace parlor::checkers
