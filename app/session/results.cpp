#include "app/session/results.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace parlor {

std::optional<Bout> Bout::of(const Record& record) {
    const auto outcome = record.match.outcome();
    const auto& seats = record.seats;
    const auto rival = std::ranges::find(seats, main_player, &Occupant::player);
    if (!outcome || rival == seats.end() ||
        std::ranges::count_if(seats, &Occupant::is_person) != 1 ||
        static_cast<std::size_t>(std::ranges::count(seats, *rival)) + 1 != seats.size()) {
        return std::nullopt;
    }
    const State& start = *record.match.state_at(0);
    if (start.text() !=
        new_record(*record.entry, {.options = start.options(), .seed = 0}).match.state().text()) {
        return std::nullopt;
    }
    if (!outcome->winner) {
        return Bout{rival->level, Result::Drawn};
    }
    return Bout{rival->level,
                seats[index_of(*outcome->winner)].is_person() ? Result::Won : Result::Lost};
}

std::map<int, Tally> tally_by_level(const std::vector<Bout>& bouts) {
    std::map<int, Tally> tallies;
    for (const Bout& bout : bouts) {
        Tally& tally = tallies[bout.level];
        tally.won += bout.result == Bout::Result::Won ? 1 : 0;
        tally.drawn += bout.result == Bout::Result::Drawn ? 1 : 0;
        tally.lost += bout.result == Bout::Result::Lost ? 1 : 0;
    }
    return tallies;
}

std::string level_advice(const std::vector<Bout>& bouts) {
    constexpr std::ptrdiff_t telling_streak = 3;
    const auto streak = std::ranges::find_if(bouts,
                                             [&](const Bout& bout) {
                                                 return bout.level != bouts.front().level ||
                                                        bout.result != bouts.front().result;
                                             }) -
                        bouts.begin();
    if (streak < telling_streak) {
        return "";
    }
    const auto [level, result] = bouts.front();
    if (result == Bout::Result::Won && level < max_level) {
        return fmt::format("That is {} wins in a row at level {}. Try level {}!", streak, level,
                           level + 1);
    }
    if (result == Bout::Result::Lost && level > min_level) {
        return fmt::format("Level {} has won {} in a row. Level {} may be more fun.", level, streak,
                           level - 1);
    }
    return "";
}

}  // namespace parlor
