#include "engine/checkers/study/gain.hpp"

#include <array>

#include <fmt/format.h>

#include "engine/core/translation.hpp"
#include "engine/draughts/moves.hpp"

namespace parlor::checkers {
namespace {

std::optional<Gain> count_gain(Position position, std::span<const Route> line, Side side,
                               bool counts_at_end) {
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
        const bool is_quiet =
            !can_capture(position) && jumpers(position, other(position.mover)).empty();
        if (!is_quiet && (!counts_at_end || ply + 1 < line.size())) {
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

}  // namespace

std::optional<Gain> gain_along(Position position, std::span<const Route> line, Side side) {
    return count_gain(position, line, side, false);
}

std::optional<Gain> gain_at_end_of(const Position& position, std::span<const Route> line,
                                   Side side) {
    return count_gain(position, line, side, true);
}

std::string_view count_word(int count) {
    constexpr std::array<std::string_view, pieces_a_side + 1> names{
        tr_later("none"),  tr_later("one"),  tr_later("two"), tr_later("three"),
        tr_later("four"),  tr_later("five"), tr_later("six"), tr_later("seven"),
        tr_later("eight"), tr_later("nine"), tr_later("ten"), tr_later("eleven"),
        tr_later("twelve")};
    return names.at(static_cast<std::size_t>(count));
}

std::string count_label(int count) {
    return count > pieces_a_side ? std::to_string(count) : tr(count_word(count));
}

std::string pieces_taken(const Gain& gain) {
    if (gain.taken == 1) {
        return gain.kings_taken == 1 ? "a king" : "a man";
    }
    return fmt::format("{} {}", count_word(gain.taken), gain.kings_taken == 0 ? "men" : "pieces");
}

}  // namespace parlor::checkers
