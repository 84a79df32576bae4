#include "app/session/results.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace parlor::app {

std::optional<LevelResult> LevelResult::of(const Record& record) {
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
        return LevelResult{rival->level, Result::Drawn};
    }
    return LevelResult{rival->level,
                       seats[index_of(*outcome->winner)].is_person() ? Result::Won : Result::Lost};
}

std::map<int, Tally> tally_by_level(const std::vector<LevelResult>& results) {
    std::map<int, Tally> tallies;
    for (const LevelResult& level_result : results) {
        Tally& tally = tallies[level_result.level];
        tally.won += level_result.result == LevelResult::Result::Won ? 1 : 0;
        tally.drawn += level_result.result == LevelResult::Result::Drawn ? 1 : 0;
        tally.lost += level_result.result == LevelResult::Result::Lost ? 1 : 0;
    }
    return tallies;
}

std::string level_advice(const std::vector<LevelResult>& results) {
    constexpr std::ptrdiff_t telling_streak = 3;
    const auto streak =
        std::ranges::find_if(results,
                             [&](const LevelResult& level_result) {
                                 return level_result.level != results.front().level ||
                                        level_result.result != results.front().result;
                             }) -
        results.begin();
    if (streak < telling_streak) {
        return "";
    }
    const auto [level, result] = results.front();
    if (result == LevelResult::Result::Won && level < max_level) {
        return fmt::format("That is {} wins in a row at level {}. Try level {}!", streak, level,
                           level + 1);
    }
    if (result == LevelResult::Result::Lost && level > min_level) {
        return fmt::format("Level {} has won {} in a row. Level {} may be more fun.", level, streak,
                           level - 1);
    }
    return "";
}

}  // namespace parlor::app
