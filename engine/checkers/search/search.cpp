#include "engine/checkers/search/search.hpp"

#include <algorithm>

namespace parlor::checkers {
namespace {

/// Below this depth a move is too quickly searched for threads to share out.
constexpr int least_shared_depth = 4;
/// A position that the table has never seen is searched a ply less, from this depth on.
constexpr int least_unknown_depth = 6;
constexpr int merit_per_ply = 250;
/// A lead would have faded to nothing after this many plies without progress.
constexpr int fading_plies = 160;

}  // namespace

int Search::search(const Node& node, int depth, Window window) {
    // 1. Stop at a draw, or at the horizon.
    if (is_draw(node)) {
        return 0;
    }
    if (depth <= 0 || node.ply >= max_ply) {
        return quiesce(node, window);
    }
    budget_.spend();
    if (must_stop()) {
        return 0;
    }

    // 2. Use what is already known. The network runs while the table's entry comes from memory.
    table_.prefetch(node.hash);
    const bool captures = must_capture(node.position);
    const bool may_prune = !captures && window.is_null() && !is_certain(window.beta);
    const int lead = may_prune ? estimate(node) - window.beta : 0;
    auto known = table_.find(node.hash);
    if (known && known->depth >= depth && window.is_null()) {
        known->score = static_cast<std::int16_t>(seen_from_earlier(known->score, node.ply));
        if (window.is_settled_by(known->score, known->bound)) {
            return known->score;
        }
    }
    if (const auto score = !captures && is_in_tables(node) ? look_up(node) : std::nullopt) {
        return *score;
    }

    // 3. Leave a position that is far too good for the opponent to allow.
    if (const auto score = may_prune ? prune(node, depth, window, lead) : std::nullopt) {
        return *score;
    }

    // 4. Try the moves. A forced one costs no depth, and a position never met before gets less.
    MoveQueue queue{node, mind_.history, known ? std::optional{known->move} : std::nullopt};
    if (queue.is_done()) {
        return loss_in(node.ply);
    }
    int moves_depth = depth;
    int first_extension = 0;
    if (queue.size() == 1) {
        ++moves_depth;
    } else if (!known) {
        moves_depth -= static_cast<int>(!captures && depth >= least_unknown_depth);
    } else if (const auto bar = singular_bar(node, depth, *known)) {
        // A move that is much better than all the others is searched a ply deeper.
        if (!has_rival(node, depth, known->move, *bar)) {
            first_extension = 1;
        } else if (*bar >= window.beta && window.is_null()) {
            return *bar;
        }
    }
    const Best best = search_routes(node, queue, moves_depth, window, first_extension);

    // 5. Remember the result. If every move failed, the one that was best before is still the
    // guess.
    const bool keeps_move = known && best.score <= window.alpha;
    remember(node, depth, window, best.score, keeps_move ? known->move : gesture_of(best.route));
    return best.score;
}

// A search that was cut short has proved nothing.
void Search::remember(const Node& node, int depth, Window window, int score, Gesture move) {
    if (!must_stop()) {
        table_.store(node.hash,
                     {.score = static_cast<std::int16_t>(seen_from_earlier(score, -node.ply)),
                      .move = move,
                      .depth = static_cast<std::uint8_t>(depth),
                      .bound = window.bound_on(score)});
    }
}

Search::Best Search::search_routes(const Node& node, MoveQueue& queue, int depth, Window window,
                                   int first_extension) {
    const bool is_shared = team_ != nullptr && depth >= least_shared_depth;
    Best best;
    while (!queue.is_done()) {
        if (const auto settled =
                is_shared ? settled_meanwhile(node, queue, depth, window) : std::nullopt) {
            return *settled;
        }
        const Route& route = queue.take();
        const Node child = node.after(route);
        int score = 0;
        if (queue.taken().size() == 1) {
            score = -search(child, depth - 1 + first_extension, window.negated());
        } else if (is_shared && team_->is_busy(child.hash) && queue.postpone()) {
            continue;
        } else {
            const int reduction = reduction_for(node, queue, child, depth);
            score = search_later_route(child, depth - 1, reduction, window);
        }
        if (must_stop()) {
            break;
        }
        if (score > best.score) {
            best = {score, route};
            window.alpha = std::max(window.alpha, score);
        }
        if (score >= window.beta) {
            reward(node, queue.taken(), depth);
            break;
        }
    }
    return best;
}

// While this thread searched one move, another may have finished the whole position.
std::optional<Search::Best> Search::settled_meanwhile(const Node& node, const MoveQueue& queue,
                                                      int depth, Window window) const {
    if (!queue.holds_every_move() || queue.taken().empty() || !window.is_null()) {
        return std::nullopt;
    }
    const auto known = table_.find(node.hash);
    if (!known || known->depth < depth) {
        return std::nullopt;
    }
    const int score = seen_from_earlier(known->score, node.ply);
    const RouteList routes = legal_routes(node.position);
    const Route* const route = std::ranges::find(routes, known->move, gesture_of);
    if (route == routes.end() || !window.is_settled_by(score, known->bound)) {
        return std::nullopt;
    }
    return Best{score, *route};
}

// Expects the move to be worse than the best so far, and looks harder only if it is not.
int Search::search_later_route(const Node& child, int depth, int reduction, Window window) {
    const bool is_shared = team_ != nullptr && depth + 1 >= least_shared_depth;
    if (is_shared) {
        team_->enter(child.hash);
    }
    int score = -search(child, depth - reduction, window.null().negated());
    if (score > window.alpha && reduction > 0) {
        score = -search(child, depth, window.null().negated());
    }
    if (score > window.alpha && score < window.beta) {
        score = -search(child, depth, window.negated());
    }
    if (is_shared) {
        team_->leave(child.hash);
    }
    return score;
}

// Past the horizon, captures are played out: a count of pieces in mid-exchange means nothing.
int Search::quiesce(const Node& node, Window window) {
    budget_.spend();
    if (!must_capture(node.position)) {
        if (!can_step(node.position)) {
            return loss_in(node.ply);
        }
        const auto score = is_in_tables(node) ? look_up(node) : std::nullopt;
        return score ? *score : estimate(node);
    }
    int best = -infinite_score;
    for (const Route& route : legal_routes(node.position)) {
        best = std::max(best, -quiesce(node.after(route), window.negated()));
        window.alpha = std::max(window.alpha, best);
        if (best >= window.beta) {
            break;
        }
    }
    return best;
}

// A lead fades as the count towards a draw runs on, which makes the leader get on with it.
int Search::estimate(const Node& node) {
    const int score = mind_.evaluator.score(node.position, node.hash);
    return score - score * node.reversible_plies / fading_plies;
}

std::optional<int> Search::look_up(const Node& node) {
    const std::optional<Verdict> verdict = mind_.tables->verdict(node.position);
    if (!verdict || verdict == Verdict::Draw) {
        return verdict ? std::optional{0} : std::nullopt;
    }
    const int sign = verdict == Verdict::Win ? 1 : -1;
    if (const auto plies = mind_.tables->plies(node.position)) {
        return sign * (win_score - node.ply - *plies);
    }
    // To know that the root's own ending is won does not win it: that takes a search for a capture.
    if (node.position.piece_count() == root_.position.piece_count()) {
        return std::nullopt;
    }
    return sign * (known_win_score - node.ply) + estimate(node);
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

// The last of `tried` refuted the position, and the others failed to.
void Search::reward(const Node& node, std::span<const Route> tried, int depth) {
    if (tried.back().is_jump()) {
        return;
    }
    const int change = std::min(merit_per_ply * depth, History::ceiling / 4);
    mind_.history.adjust(node, tried.back(), change);
    for (const Route& step : tried.first(tried.size() - 1)) {
        mind_.history.adjust(node, step, -change);
    }
}

}  // namespace parlor::checkers
