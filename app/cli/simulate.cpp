#include <algorithm>
#include <thread>

#include "app/cli/commands.hpp"
#include "app/console/interruption.hpp"
#include "app/console/output.hpp"
#include "app/console/progress_line.hpp"
#include "app/tools/arena/simulation_report.hpp"
#include "engine/core/parallel.hpp"
#include "engine/core/text.hpp"

namespace parlor::app::cli {
namespace {

struct SimulateFlags {
    std::string game;
    std::vector<std::string> entrants;
    Options options;
    std::optional<std::string> position;
    std::string games = "10000";
    std::string seed = "1";
    std::string shard = "1/1";
    std::optional<std::string> jobs;
    bool json = false;
};

/// The last player named takes all the seats that are left.
std::vector<Entrant> read_entrants(const CatalogEntry& entry, std::vector<std::string> names,
                                   std::size_t seats) {
    if (names.size() > seats) {
        throw InputError{tr_plural("there are {players} players for {count} seat",
                                   "there are {players} players for {count} seats", seats,
                                   {{"players", names.size()}})};
    }
    names.resize(seats, names.empty() ? "random" : names.back());
    std::vector<Entrant> entrants(seats);
    std::ranges::transform(names, entrants.begin(),
                           [&](const std::string& name) { return read_entrant(entry, name, {}); });
    return entrants;
}

Simulation read_simulation(const SimulateFlags& flags) {
    constexpr std::int64_t most = 1'000'000'000'000;
    const CatalogEntry& entry = game_named(flags.game);
    const Match start = read_unfinished_start(entry.game(), flags.options, flags.position);
    return as_usage([&] {
        return Simulation{start,
                          read_entrants(entry, flags.entrants, start.state().seat_names().size()),
                          static_cast<std::uint64_t>(read_integer(flags.games, "--games", 1, most)),
                          read_seed(flags.seed), read_shard(flags.shard)};
    });
}

ExitCode run_simulation(const SimulateFlags& flags) {
    const Simulation simulation = read_simulation(flags);
    SimulationReport report{simulation, {}, read_jobs(flags.jobs, core_count())};
    {
        const Interruption interruption;
        ProgressLine progress{[&] { return report.progress(); }};
        const auto began = std::chrono::steady_clock::now();
        report.counts =
            simulate(simulation, report.jobs, interruption.token(), [&](const WinCounts& so_far) {
                report.counts = so_far;
                report.elapsed = std::chrono::steady_clock::now() - began;
                progress.update();
            });
    }
    print_report(flags.json ? report.json() : report.text());
    if (const auto games = simulation.end_game() - simulation.first_game();
        report.counts.games < games) {
        throw InputError{tr_plural("stopped after {played} of {count} game",
                                   "stopped after {played} of {count} games", games,
                                   {{"played", report.counts.games}})};
    }
    return ExitCode::Done;
}

}  // namespace

Command add_simulate_command(CLI::App& program) {
    CLI::App& command = *program.add_subcommand(
        "simulate", tr("Play many games between computer players, and count the wins"));
    const auto flags = std::make_shared<SimulateFlags>();
    const auto add = [&](const char* name, const char* value_name, std::string& value,
                         const std::string& help) {
        return command.add_option(name, value, help)->type_name(value_name);
    };
    add("GAME", "", flags->game, tr("The game to play"))->required();
    command
        .add_option("PLAYER", flags->entrants,
                    tr("As in a match, such as computer:level=5. The last takes all the seats that "
                       "are left; random by default"))
        ->type_name("");
    add("--games", "N", flags->games, tr("How many, in all shards together; 10000 by default"));
    add_game_option_flags(command, catalog(), flags->options);
    add_optional(command, "--position", "TEXT", flags->position,
                 tr("Start every game from this position"));
    add("--seed", "N", flags->seed, tr("Decides the dice and the choices; 1 by default"));
    add_optional(command, "--jobs", "N", flags->jobs, tr("Threads; one for each core by default"));
    add("--shard", "I/N", flags->shard, tr("Play only part I of N, counted from 1"));
    command.add_flag("--json", flags->json, tr("Print the figures as JSON"));
    return {&command, [flags] { return run_simulation(*flags); }};
}

}  // namespace parlor::app::cli
