#include "app/tools/arena/simulation.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "app/platform/child_process.hpp"
#include "engine/core/error.hpp"
#include "engine/core/parallel.hpp"
#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "engine/search/random_playout.hpp"

namespace parlor::app {
namespace {

/// The game's fast random playout, if it has one and every player is random.
const RandomPlayout* playout_for(const Simulation& simulation) {
    const bool all_random = std::ranges::all_of(
        simulation.entrants, [](const Entrant& each) { return each.occupant.player == "random"; });
    return all_random ? simulation.start.game().random_playout() : nullptr;
}

/// One thread's share of a simulation. It keeps its players, so an engine starts only once.
class Simulator {
public:
    Simulator(const Simulation& simulation, std::stop_token stop)
        : simulation_{&simulation}, playout_{playout_for(simulation)}, stop_{std::move(stop)} {
        for (const Entrant& entrant : simulation.entrants) {
            players_.push_back(entrant.make());
        }
    }

    /// As many games as take some milliseconds at most, or else one.
    [[nodiscard]] std::uint64_t batch_size() const { return playout_ != nullptr ? 8192 : 1; }

    /// The counts mean nothing if a stop was requested meanwhile.
    [[nodiscard]] WinCounts play(std::uint64_t first, std::uint64_t end) {
        std::vector<std::optional<Seat>> winners(end - first);
        if (playout_ != nullptr) {
            playout_->play_at_random(simulation_->start.state(), simulation_->seed, first, winners);
        } else {
            std::ranges::generate(winners, [&, game = first]() mutable { return play(game++); });
        }
        WinCounts counts;
        for (const std::optional<Seat> winner : winners) {
            if (winner) {
                ++counts.by_seat[index_of(*winner)];
                ++counts.by_entrant[simulation_->entrant_in(*winner, first + counts.games)];
            } else {
                ++counts.draws;
            }
            ++counts.games;
        }
        return counts;
    }

private:
    std::optional<Seat> play(std::uint64_t game) {
        Random dice = Random::stream(simulation_->seed, game);
        // The players' random numbers come from another stream than the dice do.
        Random choices = Random::stream(~simulation_->seed, game);
        Match match = simulation_->start;
        while (!stop_.stop_requested()) {
            if (const auto outcome = match.outcome()) {
                return outcome->winner;
            }
            const State& state = match.state();
            match.play(state.turn().by_chance ? dice.pick(state.legal_moves())
                                              : chosen_move(match, game, choices.next()));
        }
        return std::nullopt;
    }

    Move chosen_move(const Match& match, std::uint64_t game, std::uint64_t seed) {
        const std::size_t mover = simulation_->entrant_in(match.state().turn().seat, game);
        const Entrant& entrant = simulation_->entrants[mover];
        try {
            return players_[mover]->choose(match, {entrant.limits, seed, stop_}).move;
        } catch (const ProcessError& error) {
            if (stop_.stop_requested()) {
                return match.state().nth_move(0);
            }
            const std::string engine = tr("the engine {name}", {{"name", in_quotes(entrant.name)}});
            throw InputError{tr("game {number}: {cause}",
                                {{"number", game + 1}, {"cause", error.describe(engine)}})};
        }
    }

    const Simulation* simulation_;
    const RandomPlayout* playout_;
    std::stop_token stop_;
    std::vector<std::unique_ptr<Player>> players_;
};

}  // namespace

Shard read_shard(std::string_view text) {
    constexpr std::int64_t most_shards = 1'000'000;
    const auto parts = split(text, '/');
    if (parts.size() != 2) {
        throw InputError{tr("--shard must be I/N, such as 2/8 for the second of eight, not {text}",
                            {{"text", in_quotes(text)}})};
    }
    const std::int64_t count = read_integer(parts[1], tr("the N of --shard I/N"), 1, most_shards);
    const std::int64_t index = read_integer(parts[0], tr("the I of --shard I/N"), 1, count);
    return {static_cast<std::uint64_t>(index), static_cast<std::uint64_t>(count)};
}

WinCounts& WinCounts::operator+=(const WinCounts& other) {
    games += other.games;
    draws += other.draws;
    for (std::size_t i = 0; i < max_seats; ++i) {
        by_entrant[i] += other.by_entrant[i];
        by_seat[i] += other.by_seat[i];
    }
    return *this;
}

WinCounts simulate(const Simulation& simulation, int jobs, const std::stop_token& stop,
                   const std::function<void(const WinCounts&)>& on_progress) {
    const std::uint64_t end = simulation.end_game();
    std::atomic<std::uint64_t> taken = simulation.first_game();
    std::mutex counting;
    WinCounts total;

    run_on_threads(jobs, stop, [&](const std::stop_token& job_stop) {
        Simulator simulator{simulation, job_stop};
        const std::uint64_t batch = simulator.batch_size();
        for (auto first = taken.fetch_add(batch); first < end; first = taken.fetch_add(batch)) {
            const WinCounts counts = simulator.play(first, std::min(first + batch, end));
            const std::scoped_lock lock{counting};
            if (job_stop.stop_requested()) {
                return;
            }
            on_progress(total += counts);
        }
    });
    return total;
}

}  // namespace parlor::app
