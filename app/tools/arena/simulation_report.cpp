#include "app/tools/arena/simulation_report.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "app/console/progress_line.hpp"
#include "app/storage/json.hpp"
#include "app/tools/arena/report.hpp"

namespace parlor::app {
namespace {

Estimate win_rate(std::uint64_t wins, std::uint64_t games) {
    const auto trials = static_cast<double>(games);
    return games == 0 ? Estimate{0, 0, 1}
                      : wilson_interval(static_cast<double>(wins) / trials, trials);
}

double games_per_second(const SimulationReport& report) {
    return static_cast<double>(report.counts.games) / std::max(report.elapsed.count(), 1e-9);
}

std::vector<std::string> entrant_names(const Simulation& simulation) {
    std::vector<std::string> names(simulation.entrants.size());
    std::ranges::transform(simulation.entrants, names.begin(), &Entrant::name);
    return names;
}

std::string win_table(std::string_view heading, const std::vector<std::string>& names,
                      std::span<const std::uint64_t> wins, std::uint64_t games, std::size_t width) {
    const auto percent = [](double share) { return fmt::format("{:.2f}%", 100 * share); };
    const auto line = [&](const auto& name, const auto& won, const auto& rate,
                          const auto& interval) {
        return fmt::format("{:<{}}  {:>10}  {:>7}  {}\n", name, width, won, rate, interval);
    };
    std::string table = '\n' + line(heading, tr("Wins"), tr("Rate"), tr("95% interval"));
    for (std::size_t row = 0; row < names.size(); ++row) {
        const Estimate rate = win_rate(wins[row], games);
        table +=
            line(names[row], wins[row], percent(rate.value),
                 tr("{min} to {max}", {{"min", percent(rate.low)}, {"max", percent(rate.high)}}));
    }
    return table;
}

std::string games_text(const Simulation& simulation, const WinCounts& counts) {
    const auto [index, shards] = simulation.shard;
    const std::string played =
        shards > 1 ? tr("{games} in shard {index}/{shards}, with seats rotated and seed {seed}",
                        {{"games", counts.games},
                         {"index", index},
                         {"shards", shards},
                         {"seed", simulation.seed}})
                   : tr("{games}, with seats rotated and seed {seed}",
                        {{"games", counts.games}, {"seed", simulation.seed}});
    return counts.draws == 0
               ? played
               : played + "; " + tr_plural("{count} drawn", "{count} drawn", counts.draws);
}

}  // namespace

std::string SimulationReport::text() const {
    const State& start = simulation.start.state();
    std::string title = tr(simulation.start.game().info().title);
    for (const auto& [key, value] : start.options()) {
        title += fmt::format(" {}={}", key, value);
    }
    const std::vector<std::string> names = entrant_names(simulation);
    const std::size_t width =
        std::max(std::ranges::max(names, {}, &std::string::size).size(), tr("Player").size());
    const double speed = games_per_second(*this);
    return report_row(tr("Game"), title) + report_row(tr("Games"), games_text(simulation, counts)) +
           report_row(tr("Speed"),
                      tr_plural("{speed} games a second on {count} thread",
                                "{speed} games a second on {count} threads",
                                static_cast<std::uint64_t>(jobs),
                                {{"speed", fmt::format("{:.{}f}", speed, speed < 100 ? 2 : 0)}})) +
           win_table(tr("Player"), names, counts.by_entrant, counts.games, width) +
           win_table(tr("Seat"), start.seat_names(), counts.by_seat, counts.games, width);
}

std::string SimulationReport::json() const {
    const State& start = simulation.start.state();
    const auto wins = std::span{counts.by_entrant}.first(simulation.entrants.size());
    Json rates = Json::array();
    Json intervals = Json::array();
    for (const std::uint64_t won : wins) {
        const Estimate rate = win_rate(won, counts.games);
        rates.push_back(rate.value);
        intervals.push_back({rate.low, rate.high});
    }
    return to_text(
        Json{{"game", simulation.start.game().info().name},
             {"options", start.options()},
             {"position", start.text()},
             {"seed", std::to_string(simulation.seed)},
             {"shard", fmt::format("{}/{}", simulation.shard.index, simulation.shard.count)},
             {"games", counts.games},
             {"draws", counts.draws},
             {"players", entrant_names(simulation)},
             {"wins", wins},
             {"win_rates", rates},
             {"win_rate_intervals", intervals},
             {"seats", start.seat_names()},
             {"wins_by_seat", std::span{counts.by_seat}.first(wins.size())},
             {"jobs", jobs},
             {"seconds", elapsed.count()},
             {"games_per_second", games_per_second(*this)}});
}

std::string SimulationReport::progress() const {
    const std::uint64_t games = simulation.end_game() - simulation.first_game();
    const double done =
        static_cast<double>(counts.games) / std::max(static_cast<double>(games), 1.0);
    return fmt::format(
        "{} {}/{}  {:.1f}%  {}", progress_bar(done), counts.games, games,
        100 * win_rate(counts.by_entrant.front(), counts.games).value,
        tr("{speed} a second", {{"speed", fmt::format("{:.0f}", games_per_second(*this))}}));
}

}  // namespace parlor::app
