#include "engine/checkers/pdn/resolve.hpp"

#include <algorithm>

#include "engine/checkers/pdn/dialect.hpp"
#include "engine/checkers/pdn/move_syntax.hpp"
#include "engine/core/encoding.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/draughts/move_text.hpp"
#include "engine/draughts/moves.hpp"

namespace parlor::checkers::pdn {
namespace {

// These keep the time linear in a file that is made of ambiguous jumps.
constexpr std::size_t farthest_look = 2000;
constexpr std::size_t most_readings = 64;

/// Where the game stands if the ambiguous jump was `route`.
struct Reading {
    Route route;
    Position position;
};

void add_reading(std::vector<Reading>& readings, const Reading& reading) {
    // Routes that take the same pieces, such as a king's circle either way, need no telling apart.
    if (std::ranges::find(readings, reading.position, &Reading::position) == readings.end()) {
        readings.push_back(reading);
    }
}

std::vector<Reading> readings_after(const std::vector<Reading>& readings, const Token& move) {
    std::vector<Reading> next;
    for (const Reading& reading : readings) {
        for (const Route& route : routes_meant_by(reading.position, move)) {
            add_reading(next, {reading.route, reading.position.after(route)});
        }
    }
    return next;
}

std::optional<Route> agreed_route(const std::vector<Reading>& readings) {
    const auto agrees = [&](const Reading& each) { return each.route == readings.front().route; };
    if (readings.empty() || !std::ranges::all_of(readings, agrees)) {
        return std::nullopt;
    }
    return readings.front().route;
}

std::optional<Route> settle(const Position& position, std::span<const Token> tokens) {
    std::vector<Reading> readings;
    for (const Route& route : routes_meant_by(position, tokens.front())) {
        add_reading(readings, {route, position.after(route)});
    }
    int depth = 0;
    for (const Token& token : tokens.subspan(1, std::min(tokens.size() - 1, farthest_look))) {
        depth += token.kind == Token::Kind::Open ? 1 : 0;
        depth -= token.kind == Token::Kind::Close ? 1 : 0;
        if (depth < 0 || readings.empty() || readings.size() > most_readings ||
            agreed_route(readings) || (depth == 0 && token.kind == Token::Kind::BrokenMove)) {
            break;
        }
        if (depth == 0 && token.kind == Token::Kind::Move &&
            token.context != Token::Context::LikelyMentioned) {
            readings = readings_after(readings, token);
        }
    }
    return agreed_route(readings);
}

/// Nearly every move is two squares that fit one route, and this finds it with no allocation.
std::optional<Route> only_route_between(const Position& position, Square from, Square to) {
    std::optional<Route> found;
    for (const Route& route : legal_routes(position)) {
        if (route.from == from && route.to == to) {
            if (found) {
                return std::nullopt;
            }
            found = route;
        }
    }
    return found;
}

/// A move in the rule set's own squares.
std::string usual_text(const Rules& rules, const Token& move) {
    const bool is_jump = plain_text(move.text).find_first_of("xX:") != std::string::npos;
    return path_text(rules, move.path.squares(), is_jump);
}

std::string why_short_move_fails(const Position& position, const Token& move) {
    const std::string text = in_quotes(plain_text(move.text));
    if (const std::vector<Route> meant = routes_meant_by(position, move); !meant.empty()) {
        return tr("{move} is ambiguous: it could be {moves}",
                  {{"move", text}, {"moves", list_of_routes(position, meant)}});
    }
    const std::string side = label_of(position.mover);
    const std::string cause =
        must_capture(position)
            ? tr("{side} must capture: {moves}",
                 {{"side", side}, {"moves", list_of_routes(position, sorted_routes(position))}})
            : tr("{side} has no piece on that file that can go there", {{"side", side}});
    return tr("{move} is illegal: {cause}", {{"move", text}, {"cause", cause}});
}

std::string why_move_is_broken(const Position& position, const Token& move) {
    const Rules& rules = position.rules();
    const std::string text = in_quotes(plain_text(move.text));
    if (!move.name.empty()) {
        return tr(
            "{text} sets up a new position, but a game has only one start; put a FEN tag there "
            "to begin another",
            {{"text", text}});
    }
    const bool is_pool_in_letters =
        position.variant.rule_set == Dialect::algebraic_pool().rule_set && !is_in_numbers(move);
    return rules.square_names == SquareNames::Algebraic || is_pool_in_letters
               ? tr("{text} is not a move between dark squares from a1 to h8", {{"text", text}})
               : tr("{text} is not a move between squares from 1 to {last}",
                    {{"text", text}, {"last", rules.geometry.square_count()}});
}

/// Tokens other than moves change nothing.
std::vector<Reading> readings_after_all(std::vector<Reading> readings,
                                        std::span<const Token> tokens) {
    for (const Token& token : tokens) {
        if (token.kind == Token::Kind::BrokenMove || readings.empty()) {
            return {};
        }
        if (token.kind == Token::Kind::Move) {
            readings = readings_after(readings, token);
        }
    }
    return readings;
}

/// Adds the readings in which a later run of moves within prose is played too.
void add_readings_with(std::vector<Reading>& readings, std::span<const Token> run) {
    for (const Reading& reading : readings_after_all(readings, run)) {
        add_reading(readings, reading);
    }
}

}  // namespace

std::vector<Route> routes_meant_by(const Position& position, const Token& move) {
    const auto written = move.path.squares();
    if (!move.starting_file) {
        return routes_matching(position, written);
    }
    std::vector<Route> routes;
    for (const Square from : position.pieces(position.mover)) {
        if (position.rules().cell_of(from).x == *move.starting_file) {
            std::vector<Square> squares{from};
            std::ranges::copy(written, std::back_inserter(squares));
            std::ranges::copy(routes_matching(position, squares), std::back_inserter(routes));
        }
    }
    return routes;
}

bool can_play(const Position& position, std::span<const Token> moves) {
    return !readings_after_all({{Route{}, position}}, moves).empty();
}

std::size_t prose_run_length(std::span<const Token> tokens) {
    return static_cast<std::size_t>(std::ranges::find_if_not(tokens, &Token::is_in_prose) -
                                    tokens.begin());
}

bool is_prose_run_played(const Position& position, std::span<const Token> tokens) {
    const auto run = tokens.first(prose_run_length(tokens));
    const auto first_move = std::ranges::find_if(run, &Token::is_move);
    // So long a run is named as illegal rather than passed over.
    const bool is_long = std::ranges::count_if(run, &Token::is_move) > 2;
    if (first_move == run.end() || !(is_long || can_play(position, {first_move, 1}))) {
        return false;
    }
    std::vector<Reading> without{{Route{}, position}};
    std::vector<Reading> with = readings_after_all(without, run);
    tokens = tokens.subspan(run.size(), std::min(tokens.size() - run.size(), farthest_look / 10));
    for (int depth = 0;
         !tokens.empty() && depth >= 0 && with.size() + without.size() <= most_readings;) {
        const Token& token = tokens.front();
        const auto next = tokens.first(std::max<std::size_t>(prose_run_length(tokens), 1));
        tokens = tokens.subspan(next.size());
        depth += token.kind == Token::Kind::Open ? 1 : 0;
        depth -= token.kind == Token::Kind::Close ? 1 : 0;
        if (depth == 0 && token.is_in_prose()) {
            add_readings_with(with, next);
            add_readings_with(without, next);
        } else if (depth == 0 && token.is_move()) {
            with = readings_after_all(std::move(with), next);
            without = readings_after_all(std::move(without), next);
            if (with.empty() != without.empty()) {
                return without.empty();
            }
        }
    }
    return first_move->context == Token::Context::LikelyPlayed;
}

Route resolve_move(const Position& position, std::span<const Token> tokens) {
    const Token& move = tokens.front();
    const Rules& rules = position.rules();
    if (move.kind == Token::Kind::BrokenMove) {
        throw InputError{why_move_is_broken(position, move)};
    }
    if (const auto squares = move.path.squares(); squares.size() == 2 && !move.starting_file) {
        if (const auto route = only_route_between(position, squares[0], squares[1])) {
            return *route;
        }
    }
    if (const auto route = settle(position, tokens)) {
        return *route;
    }
    if (move.starting_file) {
        throw InputError{why_short_move_fails(position, move)};
    }
    // The reader of typed moves knows how to say what is wrong.
    try {
        return read_route(position, usual_text(rules, move));
    } catch (const InputError& error) {
        if (is_in_numbers(move) != (rules.square_names == SquareNames::Algebraic)) {
            throw;
        }
        throw InputError{tr("{move} as {cause}",
                            {{"move", in_quotes(plain_text(move.text))}, {"cause", error.what()}})};
    }
}

}  // namespace parlor::checkers::pdn
