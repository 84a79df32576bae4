#include "engine/checkers/move_text.hpp"

#include <algorithm>

#include "engine/checkers/moves.hpp"
#include "engine/checkers/position_text.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::checkers {
namespace {

std::string any_of(const std::vector<Route>& routes) {
    std::vector<std::string> texts(routes.size());
    std::ranges::transform(routes, texts.begin(), to_text);
    return one_of(texts);
}

std::string why_illegal(const Position& position, const std::vector<Square>& squares) {
    const Square from = squares.front();
    if (!position.pieces(position.mover).contains(from)) {
        return tr("{side} has no piece on {square}",
                  {{"side", label_of(position.mover)}, {"square", number_of(from)}});
    }
    const std::vector<Route> legal = sorted_routes(position);
    std::vector<Route> by_this_piece;
    std::vector<Route> continuations;
    for (const Route& route : legal) {
        if (route.from == from) {
            by_this_piece.push_back(route);
        }
        if (std::ranges::mismatch(squares, route.squares()).in1 == squares.end()) {
            continuations.push_back(route);
        }
    }
    if (!continuations.empty()) {
        return tr("the jump must go on: {moves}", {{"moves", any_of(continuations)}});
    }
    if (must_capture(position)) {
        return tr("{side} must capture: {moves}",
                  {{"side", label_of(position.mover)}, {"moves", any_of(legal)}});
    }
    if (by_this_piece.empty()) {
        return tr("the piece on {square} is blocked", {{"square", number_of(from)}});
    }
    return tr("the piece on {square} can only play {moves}",
              {{"square", number_of(from)}, {"moves", any_of(by_this_piece)}});
}

}  // namespace

std::string to_text(const Route& route) {
    std::string text;
    for (const Square square : route.squares()) {
        if (!text.empty()) {
            text += route.is_jump() ? 'x' : '-';
        }
        text += std::to_string(number_of(square));
    }
    return text;
}

std::vector<Route> sorted_routes(const Position& position) {
    const RouteList found = legal_routes(position);
    std::vector<Route> routes(found.begin(), found.end());
    std::ranges::sort(routes, {}, &Route::squares);
    return routes;
}

std::vector<Route> routes_matching(const Position& position, std::span<const Square> squares) {
    std::vector<Route> by_ends;
    for (const Route& route : legal_routes(position)) {
        if (route.from != squares.front() || route.to != squares.back()) {
            continue;
        }
        if (std::ranges::equal(route.squares(), squares)) {
            return {route};
        }
        if (squares.size() == 2) {
            by_ends.push_back(route);
        }
    }
    return by_ends;
}

Route read_route(const Position& position, std::string_view text) {
    const auto parts = words(text, "-xX,()");
    const auto is_number = [](std::string_view part) {
        return std::ranges::all_of(part, is_digit);
    };
    if (parts.size() < 2 || !std::ranges::all_of(parts, is_number)) {
        throw InputError{tr("{text} is not a move; write the squares, as in 11-15 or 15x24x31",
                            {{"text", in_quotes(text)}})};
    }
    std::vector<Square> squares(parts.size());
    std::ranges::transform(parts, squares.begin(), read_square);

    const std::vector<Route> matches = routes_matching(position, squares);
    if (matches.empty()) {
        throw InputError{
            tr("{move} is illegal: {cause}",
               {{"move", in_quotes(text)}, {"cause", why_illegal(position, squares)}})};
    }
    if (matches.size() > 1) {
        throw InputError{tr("{move} is ambiguous: it could be {moves}",
                            {{"move", in_quotes(text)}, {"moves", any_of(matches)}})};
    }
    return matches.front();
}

}  // namespace parlor::checkers
