#include "engine/checkers/search.hpp"

#include <algorithm>

#include "engine/checkers/state.hpp"

namespace parlor::checkers {
namespace {

/// A route's name in the table. Jumps that begin alike may share one, which only affects ordering.
std::uint16_t table_name(const Route& route) {
    return static_cast<std::uint16_t>(route.directions << 6U | static_cast<unsigned>(route.from));
}

const Route* find_named(const RouteList& routes, std::uint16_t name) {
    return std::ranges::find(routes, name, table_name);
}

/// Steps that are tried late rarely turn out best, so they are first searched less deeply.
int late_move_reduction(std::size_t index, int depth) {
    if (depth < 3 || index < 2) {
        return 0;
    }
    return depth >= 6 && index >= 5 ? 2 : 1;
}

}  // namespace

Root Root::of(const Match& match) {
    Root root{position_of(match.state())};
    for (std::size_t ply = match.ply() - match.reversible_plies(); ply < match.ply(); ++ply) {
        root.earlier.push_back(position_of(*match.state_at(ply)).hash());
    }
    return root;
}

Search::Node Search::Node::after(const Route& route) const {
    const Position next = position.after(route);
    return {next, next.hash(), ply + 1, position.is_reversible(route) ? reversible_plies + 1 : 0};
}

Search::Search(const Root& root, Judgement judgement, TranspositionTable& table, Budget& budget)
    : root_{root.position, root.position.hash(), 0, static_cast<int>(root.earlier.size())},
      judgement_{judgement},
      table_{table},
      budget_{budget},
      path_{root.earlier},
      root_index_{root.earlier.size()} {
    path_.resize(root_index_ + max_ply + 1, root_.hash);
}

Decision Search::deepen(RouteList routes, int last_depth, const Report& report) {
    Decision decision{.move = to_move(routes[0]), .score = evaluate(root_.position, judgement_)};
    const auto stamp = [&] {
        decision.win_chance = win_chance_of(decision.score);
        decision.nodes = budget_.nodes();
        decision.elapsed = budget_.elapsed();
    };
    for (int depth = 1; depth <= last_depth && !budget_.exhausted(); ++depth) {
        // The last best move goes first, so even an unfinished pass can only improve on it.
        const Best best = search_routes(root_, routes, depth, {-infinite_score, infinite_score});
        if (best.score == -infinite_score) {
            break;
        }
        std::rotate(routes.begin(), &routes[best.index], &routes[best.index] + 1);
        decision.move = to_move(routes[0]);
        decision.score = best.score;
        decision.line = expected_line(routes[0], depth);
        if (budget_.exhausted()) {
            break;
        }
        decision.depth = depth;
        stamp();
        if (report) {
            report(decision);
        }
        if (is_decisive(best.score) && win_score - std::abs(best.score) < depth) {
            break;
        }
    }
    stamp();
    return decision;
}

std::optional<Decision> Search::best_of(RouteList routes, int depth) {
    const Best best = search_routes(root_, routes, depth, {-infinite_score, infinite_score});
    if (budget_.exhausted()) {
        return std::nullopt;
    }
    return Decision{.move = to_move(routes[best.index]),
                    .score = best.score,
                    .win_chance = win_chance_of(best.score),
                    .depth = depth,
                    .nodes = budget_.nodes(),
                    .elapsed = budget_.elapsed(),
                    .line = expected_line(routes[best.index], depth)};
}

int Search::score_of(const Route& route, int depth) {
    return -search(root_.after(route), depth - 1, {-infinite_score, infinite_score});
}

int Search::search(const Node& node, int depth, Window window) {
    // 1. Stop at a draw, or at the horizon.
    if (is_draw(node)) {
        return 0;
    }
    if (depth <= 0 || node.ply >= max_ply) {
        return quiesce(node.position, node.ply, window, judgement_ == Judgement::Full);
    }
    if (!budget_.spend()) {
        return 0;
    }

    // 2. Use what is already known.
    auto known = table_.find(node.hash);
    if (known && known->depth >= depth && window.is_null()) {
        known->score = static_cast<std::int16_t>(seen_from_earlier(known->score, node.ply));
        if (known->settles(window.alpha, window.beta)) {
            return known->score;
        }
    }

    // 3. Leave a position that is far too good for the opponent to allow.
    if (const auto score = prune(node, depth, window)) {
        return *score;
    }

    // 4. Try the moves, starting with the one that was best before. A forced move costs no depth.
    RouteList routes = legal_routes(node.position);
    if (routes.empty()) {
        return loss_in(node.ply);
    }
    if (known) {
        if (const Route* const route = find_named(routes, known->move); route != routes.end()) {
            std::swap(routes[0], routes[static_cast<std::size_t>(route - routes.begin())]);
        }
    } else {
        bring_forward_most_promising(node, routes, 0);
    }
    const bool is_forced = routes.size() == 1 && routes[0].is_jump();
    const Best best = search_routes(node, routes, is_forced ? depth + 1 : depth, window);

    // 5. Remember the result, unless the search was cut short.
    if (!budget_.exhausted()) {
        table_.store(
            node.hash,
            {.score = static_cast<std::int16_t>(seen_from_earlier(best.score, -node.ply)),
             .move = table_name(routes[best.index]),
             .depth = static_cast<std::int16_t>(depth),
             .bound = TranspositionTable::bound_of(best.score, window.alpha, window.beta)});
    }
    return best.score;
}

Search::Best Search::search_routes(const Node& node, RouteList& routes, int depth, Window window) {
    Best best;
    for (std::size_t index = 0; index < routes.size(); ++index) {
        if (index > 0 && node.ply > 0) {
            bring_forward_most_promising(node, routes, index);
        }
        const Node child = node.after(routes[index]);
        table_.prefetch(child.hash);
        const int reduction = routes[index].is_jump() ? 0 : late_move_reduction(index, depth);
        const int score = index == 0 ? -search(child, depth - 1, window.negated())
                                     : search_later_route(child, depth - 1, reduction, window);
        if (budget_.exhausted()) {
            break;
        }
        if (score > best.score) {
            best = {score, index};
            window.alpha = std::max(window.alpha, score);
        }
        if (score >= window.beta) {
            reward(node, routes, index, depth);
            break;
        }
    }
    return best;
}

// Expects the move to be worse than the best so far, and looks harder only if it is not.
int Search::search_later_route(const Node& child, int depth, int reduction, Window window) {
    int score = -search(child, depth - reduction, window.null().negated());
    if (score > window.alpha && reduction > 0) {
        score = -search(child, depth, window.null().negated());
    }
    if (score > window.alpha && score < window.beta) {
        score = -search(child, depth, window.negated());
    }
    return score;
}

// Past the horizon, captures are played out: a count of pieces in mid-exchange means nothing. Once
// in a line, a side that is threatened with a capture must also show that it has an answer.
int Search::quiesce(const Position& position, int ply, Window window, bool heed_threats) {
    budget_.spend();
    if (!must_capture(position)) {
        if (step_count(position, position.mover) == 0) {
            return loss_in(ply);
        }
        if (!heed_threats || jumpers(position, other(position.mover)).empty()) {
            return evaluate(position, judgement_);
        }
        heed_threats = false;
    }
    int best = -infinite_score;
    for (const Route& route : legal_routes(position)) {
        best = std::max(best,
                        -quiesce(position.after(route), ply + 1, window.negated(), heed_threats));
        window.alpha = std::max(window.alpha, best);
        if (best >= window.beta) {
            break;
        }
    }
    return best;
}

// Checkers is full of positions where any move hurts, so passing proves nothing. Instead a lead
// must survive a search of half the depth.
std::optional<int> Search::prune(const Node& node, int depth, Window window) {
    constexpr int least_depth = 3;
    constexpr int base_margin = 24;
    constexpr int margin_per_ply = 2;
    if (depth < least_depth || !window.is_null() || is_decisive(window.beta) ||
        must_capture(node.position)) {
        return std::nullopt;
    }
    const int margin = base_margin + margin_per_ply * depth;
    const int target = window.beta + margin;
    if (evaluate(node.position, judgement_) < target) {
        return std::nullopt;
    }
    const int score = search(node, depth / 2, {target - 1, target});
    if (score < target) {
        return std::nullopt;
    }
    return is_decisive(score) ? score : score - margin;
}

// One repetition counts as a draw: whoever chose it once can choose it again.
bool Search::is_draw(const Node& node) {
    const std::size_t here = root_index_ + static_cast<std::size_t>(node.ply);
    path_[here] = node.hash;
    if (node.reversible_plies >= no_progress_plies) {
        return !legal_routes(node.position).empty();
    }
    for (int back = 4; back <= node.reversible_plies; back += 2) {
        if (path_[here - static_cast<std::size_t>(back)] == node.hash) {
            return true;
        }
    }
    return false;
}

// Sorting lazily pays, because most nodes are refuted by their first or second move.
void Search::bring_forward_most_promising(const Node& node, RouteList& routes, std::size_t index) {
    const auto promise = [&](const Route& route) {
        return route.is_jump() ? route.captured.size() : merit(node.position.mover, route);
    };
    std::swap(routes[index], *std::ranges::max_element(&routes[index], routes.end(), {}, promise));
}

void Search::reward(const Node& node, const RouteList& routes, std::size_t index, int depth) {
    if (routes[index].is_jump()) {
        return;
    }
    // Each change pulls a merit part of the way to the ceiling, so old news fades.
    constexpr int ceiling = 16384;
    const int weight = std::min(16 * depth * depth, ceiling / 8);
    for (std::size_t tried = 0; tried <= index; ++tried) {
        int& value = merit(node.position.mover, routes[tried]);
        value += (tried == index ? weight : -weight) - value * weight / ceiling;
    }
}

int& Search::merit(Side side, const Route& route) {
    return merits_[static_cast<std::size_t>(side)][static_cast<std::size_t>(route.from)]
                  [route.directions];
}

std::vector<Move> Search::expected_line(const Route& first, int length) const {
    std::vector<Move> line{to_move(first)};
    Position position = root_.position.after(first);
    while (static_cast<int>(line.size()) < length) {
        const auto known = table_.find(position.hash());
        const RouteList routes = legal_routes(position);
        const Route* const route = known ? find_named(routes, known->move) : routes.end();
        if (route == routes.end()) {
            break;
        }
        line.push_back(to_move(*route));
        position = position.after(*route);
    }
    return line;
}

}  // namespace parlor::checkers
