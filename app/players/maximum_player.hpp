#pragma once

#include <functional>
#include <future>
#include <memory>
#include <string>
#include <thread>

#include "app/players/resources.hpp"
#include "app/players/time_manager.hpp"

namespace parlor::app {

/// The Maximum level: a game's top level with more of the machine, its own choice of how long to
/// think, and the opponent's time too. Only one thread may use it at a time. Every search ends any
/// pondering first.
class MaximumPlayer final : public Player {
public:
    /// Makes a player that keeps what its searches learn, in at most so many megabytes.
    using Factory = std::function<std::unique_ptr<Player>(int megabytes)>;

    /// It never ponders longer than this in the background.
    static constexpr Milliseconds longest_pondering = std::chrono::minutes{1};

    explicit MaximumPlayer(Factory make_searcher, const Resources& resources = {})
        : make_searcher_{std::move(make_searcher)}, resources_{resources} {}

    /// It forgets what it has learned if the memory changes.
    void allow(const Resources& resources);

    /// The request's level and threads are ignored. If it has a time, a depth or a number of nodes,
    /// those decide how long the search is.
    [[nodiscard]] Decision choose(const Match& match, const Request& request) override;
    /// The same, but it also ends the search when the clock advises that.
    [[nodiscard]] Decision choose_on_clock(const Match& match, const Request& request,
                                           const std::optional<ClockReading>& clock);

    /// Searches a position that it expects to be asked about, until the request's limits or its
    /// stop. If it is then asked about that position, the time counts as spent on the move.
    Decision ponder(const Match& expected, const Request& request);
    /// Guesses the opponent's move in `match`, and ponders on its answer, in the background. Of
    /// `request`, it heeds the stop and the switches for the book and the tables.
    void start_pondering(Match match, const Request& request = {});
    void stop_pondering();
    [[nodiscard]] bool is_pondering() const;

    /// Stops pondering, and gives its memory back.
    void forget();

private:
    [[nodiscard]] Decision search(const Match& match, Request request);
    Decision search_ahead(const Match& expected, const Request& request);
    void guess_and_search_ahead(Match match, Request request);

    Factory make_searcher_;
    Resources resources_;
    /// Made by the first search.
    std::unique_ptr<Player> searcher_;
    std::string pondered_position_;
    Pondering pondering_;
    /// A failure is left in here, since the next search will meet it too and report it.
    std::future<void> background_result_;
    /// It comes last, so that it ends before anything that it uses.
    std::jthread background_;
};

}  // namespace parlor::app
