#include "render/views/checkers/move_entry.hpp"

#include <algorithm>
#include <span>

#include "engine/core/translation.hpp"
#include "engine/draughts/broken_rule.hpp"

namespace parlor::render::views::checkers {
namespace {

/// The free square just behind one of the other side's pieces, as seen from `from`.
std::optional<Square> square_beyond(const Position& position, Square from, Square victim) {
    for (const Square landing :
         position.geometry().neighbors(SquareSet{victim}) & position.vacant()) {
        if (jumped_between(position, from, landing) == SquareSet{victim}) {
            return landing;
        }
    }
    return std::nullopt;
}

/// Names the rule that keeps a piece from taking `victim`. It may be empty.
std::string rule_that_protects(const Position& position, Square piece, Square victim) {
    const auto landing = square_beyond(position, piece, victim);
    return landing ? broken_capture_rule(position, piece, landing) : "";
}

/// Names the rule that keeps a piece from a capture that it seems to have. It may be empty.
std::string rule_that_holds_back(const Position& position, Square piece) {
    std::string rule = broken_capture_rule(position, piece, std::nullopt);
    const SquareSet kings = position.kings & position.pieces(other(position.mover));
    for (const Direction direction : all_directions) {
        const SquareSet next = position.geometry().shifted(SquareSet{piece}, direction) & kings;
        if (rule.empty() && !next.empty() && is_forward(position.mover, direction)) {
            rule = rule_that_protects(position, piece, *next.begin());
        }
    }
    return rule;
}

std::string rule_of_steps(const Position& position, Square from, Square to) {
    const Rules& rules = position.rules();
    if (position.kings.contains(from) && rules.kings_fly) {
        return tr("A king flies along a free diagonal");
    }
    const bool goes_back = rules.geometry.rows_advanced(position.mover, to) <
                           rules.geometry.rows_advanced(position.mover, from);
    if (goes_back && !position.kings.contains(from)) {
        return tr("Only a king moves backwards");
    }
    return rules.kings_fly ? tr("A man steps one square diagonally")
                           : tr("A piece steps one square diagonally");
}

/// For a click on a square that is neither a target nor a piece that can move.
MoveEntry::Result refuse_click(const Position& position, Square square,
                               std::optional<Square> selected) {
    const SquareSet movable = movable_pieces(position);
    const bool is_own = position.pieces(position.mover).contains(square);
    if (std::string rule = is_own ? rule_that_holds_back(position, square) : ""; !rule.empty()) {
        return {.refusal = std::move(rule), .highlighted = movable};
    }
    if (std::string rule = selected ? rule_that_protects(position, *selected, square) : "";
        !rule.empty()) {
        return {.refusal = std::move(rule)};
    }
    const auto takes_it = [&](const Route& route) {
        return route.from == selected && route.captured.contains(square);
    };
    if (!must_capture(position) && std::ranges::any_of(legal_routes(position), takes_it)) {
        return {.refusal = tr("To capture, click the square beyond the piece")};
    }
    if (must_capture(position) && (is_own || selected)) {
        return {.refusal = position.pieces(other(position.mover)).contains(square)
                               ? tr("You must capture: click the square beyond the piece")
                               : tr("You must capture"),
                .highlighted = movable};
    }
    if (is_own) {
        return {.refusal = tr("That piece is blocked"), .highlighted = movable};
    }
    if (!position.vacant().contains(square)) {
        return {.refusal = tr("That piece is not yours"), .highlighted = movable};
    }
    return {.refusal = selected ? rule_of_steps(position, *selected, square) : ""};
}

}  // namespace

SquareSet movable_pieces(const Position& position) {
    SquareSet pieces{};
    for (const Route& route : legal_routes(position)) {
        pieces |= SquareSet{route.from};
    }
    return pieces;
}

std::vector<MoveEntry::Way> MoveEntry::ways(const Position& position) const {
    std::vector<Way> found;
    for (const Route& route : legal_routes(position)) {
        if (path_.empty() || route.from != path_.front()) {
            continue;
        }
        for (Path& path : all_paths_of(position, route)) {
            if (path.size() > path_.size() && begins_with(path, path_)) {
                found.push_back({route, std::move(path)});
            }
        }
    }
    return found;
}

MoveEntry::Targets MoveEntry::targets(const Position& position) const {
    const std::vector<Way> all = ways(position);
    Targets found;
    SquareSet shared_ends{};
    for (const Way& way : all) {
        found.next |= SquareSet{way.path[path_.size()]};
        const bool is_shared = std::ranges::any_of(all, [&](const Way& other) {
            return other.route.to == way.route.to && other.route != way.route;
        });
        (is_shared ? shared_ends : found.ends) |= SquareSet{way.route.to};
        // Where each path is a move of its own, it is entered landing by landing.
        for (std::size_t hop = path_.size();
             hop < way.path.size() && !position.rules().counts_each_path; ++hop) {
            found.on_the_way |= SquareSet{way.path[hop]};
        }
    }
    found.ends -= found.next;
    found.on_the_way -= found.next | found.ends | shared_ends;
    return found;
}

std::optional<MoveEntry::Result> MoveEntry::advance(const Position& position, Square square) {
    const Targets marked = targets(position);
    const bool is_next = marked.next.contains(square);
    const bool is_on_the_way = marked.on_the_way.contains(square);
    const auto hops_to_square = [&](const Way& way) {
        const auto rest = std::span{way.path}.subspan(path_.size());
        return is_next || is_on_the_way
                   ? path_.size() +
                         static_cast<std::size_t>(std::ranges::find(rest, square) - rest.begin())
                   : way.path.size() - 1;
    };
    std::vector<Way> meant = ways(position);
    std::erase_if(meant, [&](const Way& way) {
        const std::size_t hops = is_next ? path_.size() : hops_to_square(way);
        return hops == way.path.size() || way.path[hops] != square;
    });
    if (meant.empty()) {
        return std::nullopt;
    }

    const Way& first = meant.front();
    const std::size_t hops = hops_to_square(first);
    const bool is_one_move =
        std::ranges::all_of(meant, [&](const Way& way) { return way.route == first.route; });
    // Whoever picks the next landing, though the end would have done, wants to go hop by hop.
    const bool goes_hop_by_hop =
        is_next && hops + 1 < first.path.size() &&
        (marked.ends.contains(first.route.to) || position.rules().counts_each_path);
    if (is_one_move && !goes_hop_by_hop) {
        path_ = first.path;
        return Result{.route = first.route, .hops = hops};
    }
    const Path so_far{first.path.begin(),
                      first.path.begin() + static_cast<std::ptrdiff_t>(hops) + 1};
    if (std::ranges::all_of(meant, [&](const Way& way) { return begins_with(way.path, so_far); })) {
        path_ = so_far;
        return Result{.hops = hops};
    }
    if (square == path_.back()) {
        return std::nullopt;
    }
    return Result{.refusal =
                      position.rules().counts_each_path
                          ? tr("Two jumps end there: click each landing square in turn")
                          : tr("Several captures land there: click a square where they differ")};
}

std::string MoveEntry::rule_against(const Position& position, Square square) const {
    if (!position.vacant().contains(square)) {
        return {};
    }
    Position free_to_choose = position;
    free_to_choose.variant.captures_are_optional = true;
    for (const Way& way : ways(free_to_choose)) {
        if (way.route.is_jump() && way.path[path_.size()] == square) {
            return broken_capture_rule(position, way.route.from, way.route.to);
        }
    }
    const SquareSet jumped = jumped_between(position, path_.back(), square);
    for (std::size_t hop = 1; hop < path_.size() && position.rules().kings_fly; ++hop) {
        if (!(jumped & jumped_between(position, path_[hop - 1], path_[hop])).empty()) {
            return tr("No piece is jumped twice");
        }
    }
    const bool flies = position.rules().kings_fly &&
                       (position.kings.contains(path_.front()) || hops_to_crown(position, path_));
    for (const Way& way : ways(position)) {
        if (flies && way.path.size() > path_.size() + 1 &&
            jumped == jumped_between(position, path_.back(), way.path[path_.size()])) {
            return tr("A king must land where it can capture again");
        }
    }
    return is_locked() ? "" : broken_capture_rule(position, path_.front(), square);
}

std::optional<Route> MoveEntry::complete(const Position& position, Square square) {
    const auto fits = [square](const Route& route) {
        return route.from == square || route.to == square;
    };
    const RouteList routes = legal_routes(position);
    if (!path_.empty() || std::ranges::count_if(routes, fits) != 1) {
        return std::nullopt;
    }
    const Route route = *std::ranges::find_if(routes, fits);
    path_ = path_of(position, route);
    return route;
}

MoveEntry::Result MoveEntry::pick(const Position& position, std::optional<Square> square) {
    if (square && !path_.empty()) {
        if (auto result = advance(position, *square)) {
            return *std::move(result);
        }
        // The piece stays in the hand, so that its landings can still be seen.
        if (std::string rule = rule_against(position, *square); !rule.empty()) {
            return {.refusal = std::move(rule)};
        }
    }
    if (is_locked()) {
        return {.refusal = tr("This piece must jump again"),
                .highlighted = SquareSet{path_.back()}};
    }
    const auto selected = path_.empty() ? std::nullopt : std::optional{path_.front()};
    path_.clear();
    if (square && movable_pieces(position).contains(*square)) {
        if (square != selected) {
            path_ = {*square};
        }
        return {};
    }
    return square ? refuse_click(position, *square, selected) : Result{};
}

}  // namespace parlor::render::views::checkers
