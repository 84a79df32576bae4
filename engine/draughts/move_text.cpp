#include "engine/draughts/move_text.hpp"

#include <algorithm>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/draughts/broken_rule.hpp"

namespace parlor::checkers {
namespace {

/// A step and a capture, to show how moves are written.
std::pair<std::string, std::string> example_moves(const Rules& rules) {
    if (rules.square_names == SquareNames::Algebraic) {
        return {"c3-d4", std::string{"d4"} + rules.capture_sign + "f6"};
    }
    if (rules.geometry.width() > board_extent.width) {
        return {"32-28", "28x19"};
    }
    return {"11-15", "15x24x31"};
}

/// Every square that a piece passes or lands on along `path`.
Path squares_along(const Rules& rules, const Path& path) {
    Path passed{path.front()};
    for (const Square landing : std::span{path}.subspan(1)) {
        const Cell end = rules.cell_of(landing);
        for (Cell cell = rules.cell_of(passed.back()); cell != end;) {
            cell = {cell.x + (end.x > cell.x ? 1 : -1), cell.y + (end.y > cell.y ? 1 : -1)};
            passed.push_back(rules.square_at(cell).value());
        }
    }
    return passed;
}

bool passes_in_order(const Path& passed, std::span<const Square> squares) {
    for (const Square square : passed) {
        if (!squares.empty() && square == squares.front()) {
            squares = squares.subspan(1);
        }
    }
    return squares.empty();
}

std::string why_illegal(const Position& position, const Path& squares) {
    const Square from = squares.front();
    const std::string square = position.rules().square_name(from);
    if (!position.pieces(position.mover).contains(from)) {
        return tr("{side} has no piece on {square}",
                  {{"side", label_of(position.mover)}, {"square", square}});
    }
    const auto begins_so = [&](const Path& path) {
        return std::ranges::mismatch(squares, path).in1 == squares.end();
    };
    const std::vector<Route> legal = sorted_routes(position);
    std::vector<Route> by_this_piece;
    std::vector<Route> continuations;
    for (const Route& route : legal) {
        if (route.from == from) {
            by_this_piece.push_back(route);
            if (std::ranges::any_of(paths_of(position, route), begins_so)) {
                continuations.push_back(route);
            }
        }
    }
    if (!continuations.empty()) {
        return tr("the jump must go on: {moves}",
                  {{"moves", list_of_routes(position, continuations)}});
    }
    std::string cause;
    if (must_capture(position)) {
        cause = tr("{side} must capture: {moves}", {{"side", label_of(position.mover)},
                                                    {"moves", list_of_routes(position, legal)}});
    } else if (by_this_piece.empty()) {
        cause = tr("the piece on {square} is blocked", {{"square", square}});
    } else {
        cause = tr("the piece on {square} can only play {moves}",
                   {{"square", square}, {"moves", list_of_routes(position, by_this_piece)}});
    }
    const std::string rule = position.variant.rule_set == RuleSet::English
                                 ? std::string{}
                                 : broken_capture_rule(position, from, squares.back());
    return rule.empty() ? cause : tr("{cause}. {rule}", {{"cause", cause}, {"rule", rule}});
}

}  // namespace

std::string path_text(const Rules& rules, std::span<const Square> path, bool is_capture) {
    std::string text;
    for (const Square square : path) {
        if (!text.empty()) {
            text += is_capture ? rules.capture_sign : '-';
        }
        text += rules.square_name(square);
    }
    return text;
}

std::string list_of_routes(const Position& position, std::span<const Route> routes) {
    constexpr std::size_t most_named = 24;
    std::vector<std::string> texts;
    for (const Route& route : routes.first(std::min(routes.size(), most_named))) {
        texts.push_back(route_text(position, route));
    }
    return one_of(texts);
}

std::string route_text(const Position& position, const Route& route) {
    const auto has_same_ends = [&](const Route& other) {
        return other.from == route.from && other.to == route.to;
    };
    const bool needs_path =
        route.is_jump() && (position.rules().counts_each_path ||
                            std::ranges::count_if(legal_routes(position), has_same_ends) > 1);
    return path_text(position.rules(),
                     needs_path ? path_of(position, route) : Path{route.from, route.to},
                     route.is_jump());
}

std::string to_text(const Route& route) {
    return path_text(rules_of(RuleSet::English), route.squares(), route.is_jump());
}

std::vector<Route> sorted_routes(const Position& position) {
    const RouteList found = legal_routes(position);
    std::vector<Route> routes(found.begin(), found.end());
    const Rules& rules = position.rules();
    if (rules.counts_each_path) {
        std::ranges::sort(routes, {}, &Route::squares);
    } else {
        std::ranges::stable_sort(routes, {}, [&](const Route& route) {
            return std::pair{rules.number_of(route.from), rules.number_of(route.to)};
        });
    }
    return routes;
}

std::vector<Route> routes_matching(const Position& position, std::span<const Square> squares) {
    const Rules& rules = position.rules();
    const auto is_exact = [&](const Path& path) { return std::ranges::equal(path, squares); };
    const auto is_close = [&](const Path& path) {
        return squares.size() == 2 ||
               (!rules.counts_each_path && passes_in_order(squares_along(rules, path), squares));
    };
    std::vector<Route> close;
    for (const Route& route : legal_routes(position)) {
        if (route.from != squares.front() || route.to != squares.back()) {
            continue;
        }
        const std::vector<Path> paths = paths_of(position, route);
        if (std::ranges::any_of(paths, is_exact)) {
            return {route};
        }
        if (std::ranges::any_of(paths, is_close)) {
            close.push_back(route);
        }
    }
    return close;
}

Route read_route(const Position& position, std::string_view text) {
    const Rules& rules = position.rules();
    const bool is_algebraic = rules.square_names == SquareNames::Algebraic;
    std::vector<std::string_view> parts = words(text, "-xX:,()");
    // "c3d4" needs no separator.
    if (is_algebraic && parts.size() == 1 && parts[0].size() == 4 && !is_digit(parts[0][0])) {
        parts = {parts[0].substr(0, 2), parts[0].substr(2)};
    }
    const auto is_square = [&](std::string_view part) {
        return std::ranges::all_of(part.substr(is_algebraic && part.size() == 2 ? 1 : 0), is_digit);
    };
    if (parts.size() < 2 || !std::ranges::all_of(parts, is_square)) {
        const auto [step, capture] = example_moves(rules);
        throw InputError{tr("{text} is not a move; write the squares, as in {step} or {capture}",
                            {{"text", in_quotes(text)}, {"step", step}, {"capture", capture}})};
    }
    Path squares;
    for (const std::string_view part : parts) {
        squares.push_back(rules.read_square(part));
    }

    const std::vector<Route> matches = routes_matching(position, squares);
    if (matches.empty()) {
        throw InputError{
            tr("{move} is illegal: {cause}",
               {{"move", in_quotes(text)}, {"cause", why_illegal(position, squares)}})};
    }
    if (matches.size() > 1) {
        throw InputError{
            tr("{move} is ambiguous: it could be {moves}",
               {{"move", in_quotes(text)}, {"moves", list_of_routes(position, matches)}})};
    }
    return matches.front();
}

}  // namespace parlor::checkers
