#include "app/session/session.hpp"

#include <algorithm>

#include "app/players/maximum_player.hpp"
#include "app/players/supervised_engine.hpp"
#include "engine/core/endings.hpp"

namespace parlor::app {

Session::Session(Record record) : record_{std::move(record)} {
    for (Occupant& occupant : record_.seats) {
        occupant = within_levels(occupant, *record_.entry);
        const std::string player = PlayerChoice::of(occupant).player;
        players_.push_back(is_human(occupant) ? nullptr : record_.entry->player(player).make());
        if (const auto* const outside = std::get_if<EngineSeat>(&occupant)) {
            outside->engine->reset_failure();
        }
    }
    if (std::ranges::any_of(record_.seats, is_at_maximum)) {
        maximum_ = std::make_shared<MaximumPlayer>(record_.entry->maximum_factory());
    }
    if (record_.clocks) {
        record_.clocks->fit_history_to(match(), record_.opening_plies);
    }
}

bool Session::is_person(Seat seat) const {
    return app::is_person(record_.seats.at(index_of(seat)));
}

std::size_t Session::people() const {
    return static_cast<std::size_t>(std::ranges::count_if(record_.seats, app::is_person));
}

bool Session::awaits_person(std::size_t ply) const {
    const bool is_over = ply == match().ply() && match().outcome();
    return !is_over && is_person(match().state_at(ply)->turn().seat);
}

bool Session::awaits_remote() const {
    return !match().outcome() && is_remote(record_.seats.at(index_of(state().turn().seat)));
}

void Session::play(Move move) {
    const Seat mover = state().turn().seat;
    record_.match.play(move);
    // A move declines the other side's offer.
    if (auto& shared = record_.correspondence; shared && shared->draw_offer != mover) {
        shared->draw_offer.reset();
    }
    if (auto& clocks = record_.clocks) {
        clocks->history.resize(match().ply());
        clocks->history.back() = clocks->left;
        if (state().turn().seat != mover) {
            clocks->left[index_of(mover)] += clocks->control.increment;
        }
        clocks->history.push_back(clocks->left);
    }
}

void Session::go_to(std::size_t ply) {
    const std::size_t from = match().ply();
    record_.match.go_to(ply);
    auto& clocks = record_.clocks;
    if (!clocks) {
        return;
    }
    if (match().ply() != from) {
        // No move has left the last position, so redo finds its clocks as undo did.
        if (from == match().length()) {
            clocks->history[from] = clocks->left;
        }
        clocks->left = clocks->history[match().ply()];
    }
    // A game that was lost on time could not go on with its clocks.
    if (!match().outcome() && std::ranges::min(clocks->left) == Milliseconds{0}) {
        clocks.reset();
    }
}

void Session::spend(Milliseconds time) {
    const Seat mover = state().turn().seat;
    Milliseconds& left = record_.clocks.value().left[index_of(mover)];
    left -= std::min(left, time);
    if (left == Milliseconds{0}) {
        conclude(loss_on_time(state(), mover));
    }
}

Move Session::roll() const {
    return record_.roll();
}

SearchTask Session::next_move(const Resources& resources) const {
    const Turn turn = state().turn();
    if (turn.by_chance) {
        return [move = roll()](const std::stop_token& /*stop*/) { return Decision{move}; };
    }
    const std::size_t seat = index_of(turn.seat);
    const Occupant& occupant = record_.seats.at(seat);
    SearchTask own =
        is_at_maximum(occupant)
            ? maximum_task(resources)
            : search_task(players_.at(seat), PlayerChoice::of(occupant).level, match().ply());
    const auto* const outside = std::get_if<EngineSeat>(&occupant);
    if (outside == nullptr) {
        return own;
    }
    return [engine = outside->engine, copy = match(), own](const std::stop_token& stop) {
        const std::optional<Decision> decision = engine->choose(copy, {.stop = stop});
        return decision ? *decision : own(stop);
    };
}

SearchTask Session::advice(std::size_t ply) const {
    // Nearly as good as the top level, in a fraction of its second.
    constexpr int advice_level = max_level - 1;
    return search_task(record_.entry->player(main_player).make(), advice_level, ply);
}

SearchTask Session::search_task(std::shared_ptr<Player> player, int level, std::size_t ply) const {
    Match copy = match();
    copy.go_to(ply);
    const std::uint64_t seed = record_.seed_at(ply);
    return [=, player = std::move(player), copy = std::move(copy)](const std::stop_token& stop) {
        return player->choose(copy, {.limits = {.level = level}, .seed = seed, .stop = stop});
    };
}

SearchTask Session::maximum_task(const Resources& resources) const {
    std::optional<ClockReading> clock;
    if (const auto& clocks = record_.clocks) {
        clock = {clocks->left.at(index_of(state().turn().seat)), clocks->control.increment};
    }
    return [=, player = maximum_, copy = match(),
            seed = record_.seed_at(match().ply())](const std::stop_token& stop) {
        player->allow(resources.on_this_machine());
        return player->choose_on_clock(copy, {.seed = seed, .stop = stop}, clock);
    };
}

bool Session::is_decision(std::size_t ply) const {
    const Turn turn = match().state_at(ply)->turn();
    return !turn.by_chance && is_person(turn.seat);
}

std::optional<std::size_t> Session::last_decision() const {
    for (std::size_t ply = match().ply(); ply > 0 && can_rewind_to(ply - 1); --ply) {
        if (is_decision(ply - 1)) {
            return ply - 1;
        }
    }
    return std::nullopt;
}

bool Session::is_concluded() const {
    return match().conclusion() && !can_redo();
}

bool Session::can_undo() const {
    return (is_concluded() && can_rewind_to(match().ply())) || last_decision();
}

void Session::undo() {
    if (is_concluded()) {
        record_.match.reopen();
        go_to(match().ply());
    } else {
        go_to(last_decision().value_or(match().ply()));
    }
}

void Session::redo() {
    std::size_t ply = match().ply() + 1;
    while (ply < match().length() && !is_decision(ply)) {
        ++ply;
    }
    go_to(ply);
}

std::optional<Seat> Session::acting_person() const {
    if (record_.seats.size() != 2 || people() == 0 || match().outcome()) {
        return std::nullopt;
    }
    const Seat mover = state().turn().seat;
    return is_person(mover) ? mover : opponent(mover);
}

void Session::conclude(Outcome outcome) {
    record_.match.conclude(std::move(outcome));
    if (record_.clocks) {
        record_.clocks->fit_history_to(match(), record_.opening_plies);
    }
}

void Session::resign(Seat seat) {
    conclude(loss_by_resignation(state(), seat));
}

void Session::agree_draw() {
    conclude(draw_by_agreement());
}

bool Session::accepts_draw(Seat seat, const Decision& advice) const {
    // A search of a level position seldom comes out at exactly one half.
    constexpr double still_level = 0.52;
    const bool is_mover = state().turn().seat == seat;
    return (is_mover ? advice.win_chance : 1 - advice.win_chance) <= still_level;
}

}  // namespace parlor::app
