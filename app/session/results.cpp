#include "app/session/results.hpp"

#include <algorithm>
#include <tuple>

#include "app/session/people.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app {
namespace {

std::optional<int> level_played(const Record& record) {
    const auto& seats = record.seats;
    const auto rival = std::ranges::find_if_not(seats, is_human);
    if (rival == seats.end() || PlayerChoice::of(*rival).player != main_player ||
        std::ranges::count(seats, *rival) + 1 != std::ssize(seats) ||
        std::ranges::none_of(seats, is_person)) {
        return std::nullopt;
    }
    const State& start = *record.match.state_at(0);
    const Record usual = new_record(*record.entry, {.options = start.options(), .seed = 0});
    return start.text() == usual.match.state().text()
               ? std::optional{PlayerChoice::of(*rival).level}
               : std::nullopt;
}

std::optional<Seat> seat_of_person(const PlayedResult& game, std::string_view name) {
    for (std::size_t seat = 0; seat < game.people.size(); ++seat) {
        if (game.people[seat] && is_same_name(*game.people[seat], name)) {
            return seat_at(seat);
        }
    }
    return std::nullopt;
}

/// The rows that one game adds to, for the person in `seat`.
std::vector<ResultRow> rows_for(const PlayedResult& game, Seat seat) {
    const bool has_won = game.winner == seat;
    const Tally tally{has_won ? 1 : 0, game.winner ? 0 : 1, game.winner && !has_won ? 1 : 0};
    if (game.level) {
        return {{game.kind, game.level, "", tally}};
    }
    std::vector<ResultRow> rows;
    for (std::size_t other = 0; other < game.people.size(); ++other) {
        const std::string rival = game.people[other].value_or("");
        const bool is_between_them = !game.winner || has_won || game.winner == seat_at(other);
        const std::string own = game.people[index_of(seat)].value_or("");
        if (!rival.empty() && !own.empty() && !is_same_name(own, rival) && is_between_them) {
            rows.push_back({game.kind, std::nullopt, rival, tally});
        }
    }
    return rows;
}

}  // namespace

std::optional<PlayedResult> PlayedResult::of(const Record& record) {
    const auto outcome = record.match.outcome();
    if (record.study || !outcome) {
        return std::nullopt;
    }
    return PlayedResult{record.kind(), record.labels().names, outcome->winner,
                        level_played(record)};
}

std::vector<std::string> people_in(const std::vector<PlayedResult>& results) {
    std::vector<std::string> names;
    for (const PlayedResult& game : results) {
        for (std::size_t seat = 0; seat < game.people.size(); ++seat) {
            const auto& name = game.people[seat];
            const auto is_it = [&](const std::string& known) { return is_same_name(known, *name); };
            if (name && std::ranges::none_of(names, is_it) &&
                !rows_for(game, seat_at(seat)).empty()) {
                names.push_back(*name);
            }
        }
    }
    return names;
}

std::vector<ResultRow> results_of(const std::string& name,
                                  const std::vector<PlayedResult>& results) {
    std::vector<ResultRow> rows;
    for (const PlayedResult& game : results) {
        const auto seat = seat_of_person(game, name);
        for (const ResultRow& added : seat ? rows_for(game, *seat) : std::vector<ResultRow>{}) {
            const auto row = std::ranges::find_if(rows, [&](const ResultRow& each) {
                return each.kind == added.kind && each.level == added.level &&
                       is_same_name(each.rival, added.rival);
            });
            if (row == rows.end()) {
                rows.push_back(added);
            } else {
                row->tally = {row->tally.won + added.tally.won,
                              row->tally.drawn + added.tally.drawn,
                              row->tally.lost + added.tally.lost};
            }
        }
    }
    std::ranges::sort(rows, {}, [](const ResultRow& row) {
        return std::tuple{&row.kind.entry(), row.kind.rule_set(), row.level, row.rival};
    });
    return rows;
}

std::string level_advice(const std::vector<PlayedResult>& results) {
    constexpr std::uint64_t shortest_streak = 3;
    if (results.empty() || !results.front().level) {
        return "";
    }
    const PlayedResult& latest = results.front();
    const int level = *latest.level;
    const std::string name = std::ranges::find_if(latest.people, [](const auto& each) {
                                 return each.has_value();
                             })->value();
    const auto tally_in = [&](const PlayedResult& game) {
        return rows_for(game, seat_of_person(game, name).value()).front().tally;
    };
    std::uint64_t streak = 0;
    for (const PlayedResult& game : results) {
        if (game.kind != latest.kind || !game.level || !seat_of_person(game, name)) {
            continue;
        }
        if (game.level != level || tally_in(game) != tally_in(latest)) {
            break;
        }
        ++streak;
    }
    if (streak >= shortest_streak && tally_in(latest).won > 0 && level < max_level) {
        return tr_plural("That is {count} win in a row at level {level}. Try level {next}!",
                         "That is {count} wins in a row at level {level}. Try level {next}!",
                         streak, {{"level", level}, {"next", level + 1}});
    }
    if (streak >= shortest_streak && tally_in(latest).lost > 0 && level > min_level) {
        if (level == maximum_level) {
            return tr("Maximum has won {wins} in a row. Level {easier} may be more fun.",
                      {{"wins", streak}, {"easier", max_level}});
        }
        return tr("Level {level} has won {wins} in a row. Level {easier} may be more fun.",
                  {{"level", level}, {"wins", streak}, {"easier", level - 1}});
    }
    return "";
}

std::string head_to_head(const PlayedResult& game, const std::vector<PlayedResult>& results) {
    std::vector<std::string> pair;
    for (const auto& name : game.people) {
        if (name) {
            pair.push_back(*name);
        }
    }
    if (pair.size() != 2) {
        return "";
    }
    for (const ResultRow& row : results_of(pair.front(), results)) {
        if (row.kind == game.kind && !row.level && is_same_name(row.rival, pair.back())) {
            return tr("So far: {name} {won} – {lost} {rival}", {{"name", pair.front()},
                                                                {"won", row.tally.won},
                                                                {"lost", row.tally.lost},
                                                                {"rival", pair.back()}});
        }
    }
    return "";
}

}  // namespace parlor::app
