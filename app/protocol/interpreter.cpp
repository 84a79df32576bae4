#include "app/protocol/interpreter.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "app/protocol/arguments.hpp"
#include "app/session/game_kind.hpp"
#include "app/session/levels.hpp"
#include "engine/core/error.hpp"
#include "engine/core/opening_book.hpp"
#include "engine/core/solver.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

constexpr std::uint64_t most_listed_moves = 100'000;

std::string search_statistics(const Decision& decision) {
    return fmt::format("score={} depth={} nodes={} ms={}", decision.score, decision.depth,
                       decision.nodes, decision.elapsed.count());
}

}  // namespace

Interpreter::Interpreter(Catalog games, std::uint64_t seed, InfoSink on_info)
    : games_{games},
      entry_{&games.front()},
      options_{resolve_options(entry_->info().options, {}, Frontend::Protocol)},
      match_{entry_->game(), entry_->game().start(options_)},
      random_{seed},
      on_info_{std::move(on_info)} {}

std::string Interpreter::reply_to(std::string_view line, const std::stop_token& stop) {
    line = trimmed(line);
    const std::string_view command = line.substr(0, line.find_first_of(" \t"));
    const std::string_view rest = trimmed(line.substr(command.size()));
    try {
        // Programs read the replies, so even an error is never translated.
        const std::string answer =
            in_english([&] { return dispatch(lowercase(command), {rest, words(rest), stop}); });
        return answer.empty() ? "ok" : "ok " + answer;
    } catch (const std::exception& error) {
        return fmt::format("error {}", error.what());
    }
}

std::string Interpreter::dispatch(const std::string& command, const Call& call) {
    struct Handler {
        std::string_view name;
        std::string (Interpreter::*run)(const Call&);
        bool takes_arguments;
    };
    static constexpr std::array handlers{
        Handler{"new", &Interpreter::new_game, true},
        Handler{"position", &Interpreter::position, true},
        Handler{"show", &Interpreter::show, false},
        Handler{"moves", &Interpreter::moves, false},
        Handler{"play", &Interpreter::play, true},
        Handler{"undo", &Interpreter::undo, false},
        Handler{"status", &Interpreter::status, false},
        Handler{"go", &Interpreter::go, true},
        Handler{"solve", &Interpreter::solve, true},
        Handler{"perft", &Interpreter::perft, true},
        Handler{"book", &Interpreter::book, false},
        // Alone on a line, these two are handled by the server.
        Handler{"stop", nullptr, false},
        Handler{"quit", nullptr, false},
    };
    std::vector<std::string> names;
    for (const Handler& handler : handlers) {
        if (handler.name == command) {
            if (!handler.takes_arguments && !call.arguments.empty()) {
                throw InputError{tr("{command} takes no arguments, but got {text}",
                                    {{"command", command}, {"text", in_quotes(call.rest)}})};
            }
            return handler.run != nullptr ? (this->*handler.run)(call) : "";
        }
        names.emplace_back(handler.name);
    }
    throw InputError{tr("unknown command {command}; use {choices}",
                        {{"command", in_quotes(command)}, {"choices", one_of(names)}})};
}

std::string Interpreter::new_game(const Call& call) {
    if (call.arguments.empty()) {
        throw InputError{
            tr("new needs a game, as in: new {game}", {{"game", games_.front().info().name}})};
    }
    const CatalogEntry& entry = find_game(games_, call.arguments.front());
    Options options = resolve_options(
        entry.info().options, read_pairs(std::span{call.arguments}.subspan(1)), Frontend::Protocol);
    match_ = Match{entry.game(), entry.game().start(options)};
    options_ = std::move(options);
    entry_ = &entry;
    players_.clear();
    maximum_.reset();
    return "";
}

std::string Interpreter::position(const Call& call) {
    if (call.rest.empty()) {
        throw InputError{tr("position needs a position, as in: position {position}",
                            {{"position", match_.state().text()}})};
    }
    match_ = Match{entry_->game(), entry_->game().read_position(call.rest, options_)};
    stop_pondering();
    return "";
}

std::string Interpreter::show(const Call& /*call*/) {
    return match_.state().text();
}

std::string Interpreter::moves(const Call& /*call*/) {
    if (match_.outcome()) {
        return "";
    }
    const State& state = match_.state();
    if (state.move_count() > most_listed_moves) {
        throw InputError{tr_plural("there is {count} move, and at most {limit} are listed",
                                   "there are {count} moves, and at most {limit} are listed",
                                   state.move_count(), {{"limit", most_listed_moves}})};
    }
    std::string list;
    for (const Move move : state.legal_moves()) {
        list += (list.empty() ? "" : " ") + state.move_text(move);
    }
    return list;
}

std::string Interpreter::play(const Call& call) {
    if (call.arguments.empty()) {
        throw InputError{tr("play needs at least one move")};
    }
    const std::size_t start = match_.ply();
    try {
        for (const std::string_view move : call.arguments) {
            match_.play(move);
        }
    } catch (const InputError& error) {
        const std::size_t number = match_.ply() - start + 1;
        match_.go_to(start);
        if (call.arguments.size() == 1) {
            throw;
        }
        throw InputError{
            tr("move {number} of {total}: {cause}",
               {{"number", number}, {"total", call.arguments.size()}, {"cause", error.what()}})};
    }
    if (maximum_ && match_.outcome()) {
        stop_pondering();
    }
    return "";
}

std::string Interpreter::undo(const Call& /*call*/) {
    if (match_.ply() == 0) {
        throw InputError{tr("there is no move to undo")};
    }
    match_.go_to(match_.ply() - 1);
    stop_pondering();
    return "";
}

std::string Interpreter::status(const Call& /*call*/) {
    const std::vector<std::string> names = match_.state().seat_names();
    if (const auto outcome = match_.outcome()) {
        return outcome->winner ? "winner=" + names.at(index_of(*outcome->winner)) : "draw";
    }
    const Turn turn = match_.state().turn();
    return "turn=" + (turn.by_chance ? "chance" : names.at(index_of(turn.seat)));
}

std::string Interpreter::book(const Call& /*call*/) {
    const State& state = match_.state();
    const OpeningBook* const known = entry_->game().opening_book_under(state.options());
    if (known == nullptr || match_.outcome()) {
        return "";
    }
    std::string list;
    for (const Decision& choice : known->moves(state)) {
        list += fmt::format("{}{}={}", list.empty() ? "" : " ", state.move_text(choice.move),
                            choice.score);
    }
    return list;
}

std::string Interpreter::go(const Call& call) {
    Options pairs = read_pairs(call.arguments);
    const auto name = pairs.extract("player");
    const PlayerKind& kind = entry_->player(name ? name.mapped() : main_player);
    const std::optional<Resources> resources = take_maximum(pairs);
    if (resources) {
        require_maximum(*entry_, kind.name);
    }
    const Decision decision =
        resources ? choose_at_maximum(*resources, pairs, call) : choose_at_level(kind, pairs, call);
    return fmt::format("move={} {}", match_.state().move_text(decision.move),
                       search_statistics(decision));
}

Decision Interpreter::choose_at_level(const PlayerKind& kind, const Options& pairs,
                                      const Call& call) {
    const Request request = request_for(pairs, call);
    stop_pondering();
    std::unique_ptr<Player>& player = players_[kind.name];
    if (!player) {
        player = kind.make();
    }
    return player->choose(match_, request);
}

Decision Interpreter::choose_at_maximum(const Resources& resources, Options pairs,
                                        const Call& call) {
    const std::optional<ClockReading> clock = take_clock(pairs);
    const bool ponders = take_switch(pairs, "ponder");
    const Request request = request_for(pairs, call);
    if (!maximum_) {
        maximum_ = std::make_unique<MaximumPlayer>(entry_->maximum_factory());
    }
    maximum_->allow(resources);
    Decision decision = maximum_->choose_on_clock(match_, request, clock);
    if (ponders) {
        Match next = match_;
        next.play(decision.move);
        maximum_->start_pondering(std::move(next), request);
    }
    return decision;
}

Request Interpreter::request_for(const Options& pairs, const Call& call) {
    const Limits limits = read_limits(pairs);
    require_seat_to_move();
    const auto report = [this](const Decision& so_far) { on_info_(progress_line(so_far)); };
    return {limits, random_.next(), call.stop, report};
}

void Interpreter::stop_pondering() {
    if (maximum_) {
        maximum_->stop_pondering();
    }
}

std::string Interpreter::solve(const Call& call) {
    Limits limits = read_limits(read_pairs(call.arguments));
    if (!limits.time && !limits.nodes) {
        limits.time = std::chrono::seconds{10};
    }
    const Solver* const solver = entry_->solver();
    if (solver == nullptr && !match_.outcome()) {
        return "unknown";
    }
    require_seat_to_move();
    stop_pondering();
    const auto proof = solver->solve(match_.state(), {.limits = limits, .stop = call.stop});
    if (!proof) {
        return "unknown";
    }
    constexpr std::array verdicts{"loss", "draw", "win"};
    return fmt::format("{} move={}{}", verdicts.at(static_cast<std::size_t>(proof->verdict)),
                       match_.state().move_text(proof->move),
                       proof->plies ? fmt::format(" plies={}", *proof->plies) : "");
}

std::string Interpreter::perft(const Call& call) {
    constexpr int deepest = 64;
    const auto depth = static_cast<int>(read_integer(call.rest, tr("perft's depth"), 0, deepest));
    // Only a count that takes long obeys "stop", which may have been meant for a later search.
    constexpr double many_leaves = 1e11;
    const auto width = static_cast<double>(match_.state().move_count());
    const bool is_long =
        depth > GameKind{*entry_, options_}.bench().perft || std::pow(width, depth) > many_leaves;
    const std::stop_token stop = is_long ? call.stop : std::stop_token{};
    const std::uint64_t leaves = match_.state().perft(depth, stop);
    if (stop.stop_requested()) {
        throw InputError{tr("perft was stopped before it had finished")};
    }
    return std::to_string(leaves);
}

void Interpreter::require_seat_to_move() const {
    if (const auto outcome = match_.outcome()) {
        throw InputError{tr("the game is over: {reason}", {{"reason", reason_text(*outcome)}})};
    }
    if (match_.state().turn().by_chance) {
        throw InputError{tr("it is chance's turn; play a roll first")};
    }
}

std::string Interpreter::progress_line(const Decision& decision) const {
    std::string line;
    StatePtr state = match_.state_at(match_.ply());
    for (const Move move : decision.line) {
        line += (line.empty() ? " line " : " ") + state->move_text(move);
        state = state->after(move);
    }
    return fmt::format("info move={} {}{}", match_.state().move_text(decision.move),
                       search_statistics(decision), line);
}

}  // namespace parlor::app
