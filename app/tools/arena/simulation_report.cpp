#include "app/tools/arena/simulation_report.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "app/console/progress_line.hpp"
#include "app/storage/json.hpp"
#include "app/tools/arena/standing.hpp"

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
    std::string table =
        fmt::format("\n{:<{}}  {:>10}  {:>7}  95% interval\n", heading, width, "Wins", "Rate");
    for (std::size_t row = 0; row < names.size(); ++row) {
        const Estimate rate = win_rate(wins[row], games);
        table += fmt::format("{:<{}}  {:>10}  {:>6.2f}%  {:.2f}% to {:.2f}%\n", names[row], width,
                             wins[row], 100 * rate.value, 100 * rate.low, 100 * rate.high);
    }
    return table;
}

}  // namespace

std::string SimulationReport::text() const {
    const State& start = simulation.start.state();
    std::string title = simulation.start.game().info().title;
    for (const auto& [key, value] : start.options()) {
        title += fmt::format(" {}={}", key, value);
    }
    const Shard shard = simulation.shard;
    const std::vector<std::string> names = entrant_names(simulation);
    const std::size_t width = std::max(std::ranges::max(names, {}, &std::string::size).size(),
                                       std::string_view{"Player"}.size());
    return fmt::format("Game   {}\n", title) +
           fmt::format(
               "Games  {}{}, with seats rotated and seed {}{}\n", counts.games,
               shard.count > 1 ? fmt::format(" in shard {}/{}", shard.index, shard.count) : "",
               simulation.seed, counts.draws > 0 ? fmt::format("; {} drawn", counts.draws) : "") +
           fmt::format("Speed  {:.{}f} games a second on {} thread{}\n", games_per_second(*this),
                       games_per_second(*this) < 100 ? 2 : 0, jobs, jobs == 1 ? "" : "s") +
           win_table("Player", names, counts.by_entrant, counts.games, width) +
           win_table("Seat", start.seat_names(), counts.by_seat, counts.games, width);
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
    return fmt::format("{} {}/{}  {:.1f}%  {:.0f} a second", progress_bar(done), counts.games,
                       games, 100 * win_rate(counts.by_entrant.front(), counts.games).value,
                       games_per_second(*this));
}

}  // namespace parlor::app
