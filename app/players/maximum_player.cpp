#include "app/players/maximum_player.hpp"

#include <algorithm>
#include <utility>

namespace parlor::app {

void MaximumPlayer::allow(const Resources& resources) {
    stop_pondering();
    if (std::exchange(resources_, resources).megabytes != resources.megabytes) {
        forget();
    }
}

Decision MaximumPlayer::choose(const Match& match, const Request& request) {
    return choose_on_clock(match, request, std::nullopt);
}

Decision MaximumPlayer::choose_on_clock(const Match& match, const Request& request,
                                        const std::optional<ClockReading>& clock) {
    stop_pondering();
    const bool was_expected = std::exchange(pondered_position_, "") == match.state().text();
    if (!clock && !request.limits.is_open()) {
        return search(match, request);
    }
    const MoveTime time = MoveTime::on(clock);
    TimeManager manager{time, was_expected ? pondering_ : Pondering{}};
    std::stop_source ending;
    const std::stop_callback on_stop{request.stop, [&] { ending.request_stop(); }};
    Request managed = request;
    managed.limits.time = std::min(request.limits.time.value_or(time.most), time.most);
    managed.stop = ending.get_token();
    managed.on_progress = [&](const Decision& pass) {
        if (request.on_progress) {
            request.on_progress(pass);
        }
        if (manager.is_enough_after(pass)) {
            ending.request_stop();
        }
    };
    return search(match, std::move(managed));
}

Decision MaximumPlayer::ponder(const Match& expected, const Request& request) {
    stop_pondering();
    return search_ahead(expected, request);
}

void MaximumPlayer::start_pondering(Match match, const Request& request) {
    stop_pondering();
    const Limits switches{.use_book = request.limits.use_book,
                          .use_tables = request.limits.use_tables};
    std::packaged_task<void(const std::stop_token&)> task{
        [this, match = std::move(match), switches,
         asked = request.stop](const std::stop_token& own) {
            std::stop_source ending;
            const std::stop_callback on_asked{asked, [&] { ending.request_stop(); }};
            const std::stop_callback on_own{own, [&] { ending.request_stop(); }};
            guess_and_search_ahead(match, {.limits = switches, .stop = ending.get_token()});
        }};
    background_result_ = task.get_future();
    background_ = std::jthread{std::move(task)};
}

void MaximumPlayer::stop_pondering() {
    background_ = {};
}

bool MaximumPlayer::is_pondering() const {
    return background_result_.valid() &&
           background_result_.wait_for(Milliseconds{0}) != std::future_status::ready;
}

void MaximumPlayer::forget() {
    stop_pondering();
    searcher_.reset();
    pondered_position_.clear();
}

Decision MaximumPlayer::search(const Match& match, Request request) {
    if (!searcher_) {
        searcher_ = make_searcher_(resources_.megabytes);
    }
    request.limits.level = max_level;
    request.limits.threads = resources_.threads();
    return searcher_->choose(match, request);
}

Decision MaximumPlayer::search_ahead(const Match& expected, const Request& request) {
    Decision decision = search(expected, request);
    pondered_position_ = expected.state().text();
    pondering_ = {decision.elapsed, decision.depth};
    return decision;
}

void MaximumPlayer::guess_and_search_ahead(Match match, Request request) {
    // The search for its own move has left the likely reply in the table, so a guess is quick.
    constexpr Milliseconds time_to_guess{100};
    constexpr int most_guesses = 5;
    for (int guess = 1; guess <= most_guesses && !match.outcome(); ++guess) {
        request.limits.time = time_to_guess;
        match.play(search(match, request).move);
        if (match.outcome() || request.stop.stop_requested()) {
            return;
        }
        if (match.state().move_count() > 1) {
            request.limits.time = longest_pondering - guess * time_to_guess;
            search_ahead(match, request);
            return;
        }
        // A forced answer needs no thought, so it looks on to its next choice.
        match.play(match.state().nth_move(0));
    }
}

}  // namespace parlor::app
