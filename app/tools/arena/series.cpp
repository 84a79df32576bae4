#include "app/tools/arena/series.hpp"

#include <atomic>
#include <mutex>

#include "app/platform/child_process.hpp"
#include "engine/core/endings.hpp"
#include "engine/core/error.hpp"
#include "engine/core/parallel.hpp"
#include "engine/core/random.hpp"

namespace parlor::app {
namespace {

/// Plays one thread's games. It keeps its players, so an engine starts only once.
class SeriesWorker {
public:
    explicit SeriesWorker(const Series& series)
        : series_{&series}, players_{series.entrants[0].make(), series.entrants[1].make()} {}

    FinishedGame play(std::size_t number, const std::stop_token& stop) {
        FinishedGame game{number, opening_record(number)};
        Match& match = game.record.match;
        while (!match.outcome() && !stop.stop_requested()) {
            try {
                match.play(next_move(game, stop));
            } catch (const ProcessError& error) {
                const Seat loser = match.state().turn().seat;
                match.conclude(loss_by_forfeit(match.state(), loser, error.english_cause()));
                game.by_forfeit = true;
            }
        }
        return game;
    }

private:
    [[nodiscard]] Record opening_record(std::size_t number) const {
        const Match& opening = series_->opening_of(number);
        const auto occupant = [&](Seat seat) {
            return series_->entrants.at(entrant_in(seat, number)).occupant;
        };
        Record record = new_record(*series_->entry,
                                   {.options = opening.state().options(),
                                    .seats = {occupant(Seat::First), occupant(Seat::Second)},
                                    .seed = Random::stream(series_->seed, number / 2).next()},
                                   Frontend::Protocol);
        record.match = opening;
        return record;
    }

    Move next_move(const FinishedGame& game, const std::stop_token& stop) {
        const Match& match = game.record.match;
        const Turn turn = match.state().turn();
        if (turn.by_chance) {
            return game.record.roll();
        }
        const std::size_t side = entrant_in(turn.seat, game.number);
        const std::uint64_t seed = game.record.seed_at(match.ply());
        return players_.at(side)
            ->choose(match, {series_->entrants.at(side).limits, seed, stop})
            .move;
    }

    const Series* series_;
    std::array<std::unique_ptr<Player>, 2> players_;
};

}  // namespace

GameResult FinishedGame::result() const {
    const auto winner = record.match.outcome().value().winner;
    if (!winner) {
        return {Result::Draw};
    }
    return {entrant_in(*winner, number) == 0 ? Result::Win : Result::Loss, by_forfeit};
}

void play_series(const Series& series, std::span<const std::size_t> games, int jobs,
                 const std::stop_token& stop,
                 const std::function<void(const FinishedGame&)>& on_finished) {
    std::atomic<std::size_t> taken = 0;
    std::mutex reporting;
    run_on_threads(jobs, stop, [&](const std::stop_token& job_stop) {
        SeriesWorker worker{series};
        for (std::size_t next = taken++; next < games.size(); next = taken++) {
            const FinishedGame game = worker.play(games[next], job_stop);
            const std::scoped_lock lock{reporting};
            if (job_stop.stop_requested()) {
                return;
            }
            on_finished(game);
        }
    });
}

}  // namespace parlor::app
