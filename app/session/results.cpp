#include "app/session/results.hpp"

#include <algorithm>

#include "engine/core/translation.hpp"

namespace parlor::app {

std::optional<LevelResult> LevelResult::of(const Record& record) {
    const auto outcome = record.match.outcome();
    const auto& seats = record.seats;
    const auto rival = std::ranges::find_if_not(seats, is_person);
    // One person, and the same computer player in every other seat.
    if (!outcome || rival == seats.end() || PlayerChoice::of(*rival).player != main_player ||
        std::ranges::count_if(seats, is_person) != 1 ||
        static_cast<std::size_t>(std::ranges::count(seats, *rival)) + 1 != seats.size()) {
        return std::nullopt;
    }
    const int level = PlayerChoice::of(*rival).level;
    const State& start = *record.match.state_at(0);
    if (start.text() !=
        new_record(*record.entry, {.options = start.options(), .seed = 0}).match.state().text()) {
        return std::nullopt;
    }
    if (!outcome->winner) {
        return LevelResult{level, Result::Drawn};
    }
    return LevelResult{level,
                       is_person(seats[index_of(*outcome->winner)]) ? Result::Won : Result::Lost};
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
    constexpr std::ptrdiff_t shortest_streak = 3;
    const auto streak =
        std::ranges::find_if(results,
                             [&](const LevelResult& level_result) {
                                 return level_result.level != results.front().level ||
                                        level_result.result != results.front().result;
                             }) -
        results.begin();
    if (streak < shortest_streak) {
        return "";
    }
    const auto [level, result] = results.front();
    if (result == LevelResult::Result::Won && level < max_level) {
        return tr_plural("That is {count} win in a row at level {level}. Try level {next}!",
                         "That is {count} wins in a row at level {level}. Try level {next}!",
                         static_cast<std::uint64_t>(streak),
                         {{"level", level}, {"next", level + 1}});
    }
    if (result == LevelResult::Result::Lost && level > min_level) {
        return tr("Level {level} has won {wins} in a row. Level {easier} may be more fun.",
                  {{"level", level}, {"wins", streak}, {"easier", level - 1}});
    }
    return "";
}

}  // namespace parlor::app
