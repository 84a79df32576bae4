#include "engine/checkers/search/search.hpp"

#include <algorithm>

#include "engine/checkers/tables/material.hpp"
#include "engine/draughts/draws.hpp"

namespace parlor::checkers {
namespace {

/// Below this depth a move is too quickly searched for threads to share out.
constexpr int least_shared_depth = 4;
/// A position that the table has never seen is searched a ply less, from this depth on.
constexpr int least_unknown_depth = 6;
constexpr int history_bonus_per_ply = 250;

/// A contrived position can have more sequences of captures than any search could finish.
constexpr std::uint64_t most_quiescence_nodes = 1'000;

constexpr int least_aspiration_depth = 4;
constexpr int aspiration_margin = 6;

constexpr SearchWindow whole_window{-infinite_score, infinite_score};

void bring_to_front(RouteList& routes, const Route& route) {
    Route* const place = std::ranges::find(routes, route);
    std::rotate(routes.begin(), place, place + 1);
}

/// `first`, and the moves that the table holds for the positions after it.
std::vector<Move> expected_line(const SearchTable& table, Position position, Route first,
                                int length) {
    std::vector<Move> line{to_move(first)};
    for (position = position.after(first); static_cast<int>(line.size()) < length;) {
        const auto known = table.find(position.hash());
        const RouteList routes = legal_routes(position);
        const Route* const route =
            known ? std::ranges::find(routes, known->move, move_key_of) : routes.end();
        if (route == routes.end()) {
            break;
        }
        line.push_back(to_move(*route));
        position = position.after(*route);
    }
    return line;
}

/// Ten times the natural logarithm, by a table that is the same on every machine.
int tenths_of_log(std::size_t number) {
    static constexpr std::array<std::uint8_t, 32> logs{0,  0,  7,  11, 14, 16, 18, 19, 21, 22, 23,
                                                       24, 25, 26, 26, 27, 28, 28, 29, 29, 30, 30,
                                                       31, 31, 32, 32, 33, 33, 33, 34, 34, 34};
    return logs[std::min(number, logs.size() - 1)];
}

/// If every move has failed, the one that was best before is still the guess.
MoveKey guess_to_keep(const std::optional<SearchTable::Entry>& known, const Route& best,
                      bool has_failed) {
    return known && has_failed ? known->move : move_key_of(best);
}

bool is_threatened(const Position& position) {
    return !jumpers(position, other(position.mover)).empty();
}

}  // namespace

Search::Search(const Root& root, ThreadState& thread_state, SearchTable& table, Budget& budget,
               SharedSearchState* shared)
    : root_{root.position, root.position.hash(), 0, static_cast<int>(root.earlier.size())},
      thread_state_{thread_state},
      table_{table},
      budget_{budget},
      shared_{shared},
      tuning_{SearchTuning::of(root.position.rules())},
      most_table_pieces_{
          thread_state.tables ? thread_state.tables->most_pieces_under(root.position.variant) : 0},
      fewest_plies_to_draw_{fewest_plies_to_draw(root.position.rules())},
      fading_plies_{4 * root.position.rules().no_progress_moves},
      path_{root.earlier},
      root_index_{root.earlier.size()} {
    path_.resize(root_index_ + max_ply + 1, root_.hash);
    for (const EndingLimit& limit : root.endings) {
        endings_.push_back({limit});
    }
}

Decision Search::deepen(RouteList routes, int last_depth, const Report& report) {
    Pass last;
    while (last.depth < last_depth && !budget_.exhausted()) {
        pass_depth_ = last.depth + 1;
        last.score = aspiration_search(routes, pass_depth_, last.score).value_or(last.score);
        if (budget_.exhausted()) {
            break;
        }
        last = {pass_depth_, last.score, routes[0]};
        if (shared_ != nullptr) {
            last = shared_->deepest(last);
            bring_to_front(routes, last.best);
        }
        if (report) {
            report(decision_for({last.score, last.best}, last.depth));
        }
        // Reductions may hide a quicker end, so it looks well past the one that it has found.
        if (is_decisive(last.score) && 2 * (win_score - std::abs(last.score)) < last.depth) {
            break;
        }
    }
    // Another thread may have finished a pass while this one waited for a core.
    if (shared_ != nullptr && shared_->has_finished(last.depth + 1)) {
        last = shared_->deepest(last);
        bring_to_front(routes, last.best);
    }
    return decision_for({last.score, routes[0]}, last.depth);
}

// A narrow window round the last score is quicker, and is widened whenever the score falls outside.
// The last best move goes first, so even an unfinished pass can only improve on it.
std::optional<int> Search::aspiration_search(RouteList& routes, int depth, int guess) {
    int margin = aspiration_margin + std::abs(guess) / 8;
    SearchWindow window = depth < least_aspiration_depth || is_certain(guess)
                              ? whole_window
                              : SearchWindow{guess - margin, guess + margin};
    for (std::optional<int> score;; margin *= 2) {
        MoveQueue queue{routes};
        const Best best = search_routes(root_, queue, depth, window);
        if (best.score > window.alpha) {
            bring_to_front(routes, best.route);
            score = best.score;
        }
        if (must_stop() || (best.score > window.alpha && best.score < window.beta)) {
            return score;
        }
        if (best.score <= window.alpha) {
            window.alpha = std::max(best.score - margin, -infinite_score);
        } else {
            window.beta = std::min(best.score + margin, infinite_score);
        }
    }
}

std::optional<Decision> Search::best_of(const RouteList& routes, int depth) {
    MoveQueue queue{routes};
    const Best best = search_routes(root_, queue, depth, whole_window);
    return budget_.exhausted() ? std::nullopt : std::optional{decision_for(best, depth)};
}

int Search::score_of(const Route& route, int depth) {
    return -search(root_.after(route), depth - 1, whole_window);
}

Decision Search::decision_for(const Best& best, int depth) const {
    return {.move = to_move(best.route),
            .score = best.score,
            .win_chance = win_chance_of(best.score),
            .depth = depth,
            .nodes = budget_.nodes(),
            .elapsed = budget_.elapsed(),
            .line = expected_line(table_, root_.position, best.route, depth)};
}

int Search::search(const Node& node, int depth, SearchWindow window) {
    // 1. Stop at a draw, or at the horizon.
    if (is_draw(node)) {
        return 0;
    }
    if (depth <= 0 || node.ply >= max_ply) {
        return quiesce(node, window, budget_.nodes() + most_quiescence_nodes);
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
    if (known && known->depth >= depth &&
        (window.is_null() || known->depth == SearchTable::settled_depth)) {
        known->score = static_cast<std::int16_t>(seen_from_earlier(known->score, node.ply));
        if (window.is_settled_by(known->score, known->bound)) {
            return known->score;
        }
    }
    if (const auto score = captures ? std::nullopt : probe_tables(node, depth)) {
        return *score;
    }

    // 3. Leave a position that is far too good for the opponent to allow.
    if (const auto score = may_prune ? prune(node, depth, window, lead) : std::nullopt) {
        return *score;
    }

    // 4. Try the moves. A forced one costs no depth, and a position never met before gets less.
    MoveQueue queue{node, thread_state_.history, known ? std::optional{known->move} : std::nullopt};
    if (queue.is_done()) {
        return loss_in(node.ply);
    }
    int moves_depth = depth;
    int first_extension = 0;
    if (queue.size() == 1) {
        ++moves_depth;
    } else if (!known) {
        moves_depth -= static_cast<int>(!captures && depth >= least_unknown_depth);
    } else if (const auto threshold = singular_beta(node, depth, *known)) {
        // A move that is much better than all the others is searched a ply deeper.
        if (!has_alternative(node, depth, known->move, *threshold)) {
            first_extension = 1;
        } else if (*threshold >= window.beta && window.is_null()) {
            return *threshold;
        }
    }
    const Best best = search_routes(node, queue, moves_depth, window, first_extension);

    if (may_prune) {
        update_correction(node, depth, lead, window.beta, best.score);
    }

    // 5. Remember the result.
    store_in_table(node, depth, window, best.score,
                   guess_to_keep(known, best.route, best.score <= window.alpha));
    return best.score;
}

// A search that was cut short has proved nothing.
void Search::store_in_table(const Node& node, int depth, SearchWindow window, int score,
                            MoveKey move) {
    if (!must_stop()) {
        table_.store(node.hash,
                     {.score = static_cast<std::int16_t>(seen_from_earlier(score, -node.ply)),
                      .move = move,
                      .depth = static_cast<std::uint8_t>(depth),
                      .bound = window.bound_on(score)});
    }
}

Search::Best Search::search_routes(const Node& node, MoveQueue& queue, int depth,
                                   SearchWindow window, int first_extension) {
    const bool is_shared = shared_ != nullptr && depth >= least_shared_depth;
    const bool is_main_line = !window.is_null();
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
        } else if (is_shared && shared_->is_busy(child.hash) && queue.postpone()) {
            continue;
        } else {
            const int reduction = reduction_for(node, queue, child, depth, is_main_line);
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
            update_history(node, queue.taken(), depth);
            break;
        }
    }
    return best;
}

// While this thread searched one move, another may have finished the whole position.
std::optional<Search::Best> Search::settled_meanwhile(const Node& node, const MoveQueue& queue,
                                                      int depth, SearchWindow window) const {
    if (!queue.holds_every_move() || queue.taken().empty() || !window.is_null()) {
        return std::nullopt;
    }
    const auto known = table_.find(node.hash);
    if (!known || known->depth < depth) {
        return std::nullopt;
    }
    const int score = seen_from_earlier(known->score, node.ply);
    const RouteList routes = legal_routes(node.position);
    const Route* const route = std::ranges::find(routes, known->move, move_key_of);
    if (route == routes.end() || !window.is_settled_by(score, known->bound)) {
        return std::nullopt;
    }
    return Best{score, *route};
}

// Expects the move to be worse than the best so far, and looks harder only if it is not.
int Search::search_later_route(const Node& child, int depth, int reduction, SearchWindow window) {
    const bool is_shared = shared_ != nullptr && depth + 1 >= least_shared_depth;
    if (is_shared) {
        shared_->enter(child.hash);
    }
    int score = -search(child, depth - reduction, window.null().negated());
    if (score > window.alpha && reduction > 0) {
        score = -search(child, depth, window.null().negated());
    }
    if (score > window.alpha && score < window.beta) {
        score = -search(child, depth, window.negated());
    }
    if (is_shared) {
        shared_->leave(child.hash);
    }
    return score;
}

// Past the horizon, captures are played out: a count of pieces in mid-exchange means nothing.
// Once the count of nodes has passed `last_node`, only one capture of each position is tried.
int Search::quiesce(const Node& node, SearchWindow window, std::uint64_t last_node) {
    budget_.spend();
    if (!can_capture(node.position)) {
        if (!can_step(node.position)) {
            return loss_in(node.ply);
        }
        const auto score = probe_tables(node, 0);
        return score ? *score : estimate(node);
    }
    int best = -infinite_score;
    // Where captures are optional, the estimate stands for all the steps.
    if (node.position.variant.captures_are_optional && can_step(node.position)) {
        best = estimate(node);
    }
    for (const Route& route : legal_routes(node.position)) {
        if (best >= window.beta || !route.is_jump()) {
            break;
        }
        window.alpha = std::max(window.alpha, best);
        best = std::max(best, -quiesce(node.after(route), window.negated(), last_node));
        if (budget_.nodes() > last_node) {
            break;
        }
    }
    return best;
}

// A lead fades as the count towards a draw runs on, which makes the leader seek progress.
inline int Search::estimate(const Node& node) {
    int score = thread_state_.evaluator.score(node.position, node.hash);
    if (tuning_.most_correction > 0) {
        score += thread_state_.corrections.correction(node.position, tuning_.most_correction);
    }
    return node.reversible_plies == 0 ? score
                                      : score - score * node.reversible_plies / fading_plies_;
}

// The tables of seven and eight pieces may have to be read from the disk, which a shallow search
// does not repay.
inline std::optional<int> Search::probe_tables(const Node& node, int depth) {
    constexpr int least_depth_for_a_block = 3;
    const int pieces = node.position.piece_count();
    if (pieces > most_table_pieces_ ||
        (pieces > endgame::most_table_pieces && depth < least_depth_for_a_block)) {
        return std::nullopt;
    }
    return score_from_tables(node);
}

std::optional<int> Search::score_from_tables(const Node& node) {
    const std::optional<Verdict> verdict = thread_state_.tables->verdict(node.position);
    if (!verdict || verdict == Verdict::Draw) {
        return verdict ? std::optional{0} : std::nullopt;
    }
    const int sign = verdict == Verdict::Win ? 1 : -1;
    if (const auto plies = thread_state_.tables->plies(node.position)) {
        return sign * (win_score - node.ply - *plies);
    }
    // To know that the root's own ending is won does not win it: that takes a search for a capture.
    if (node.position.piece_count() == root_.position.piece_count()) {
        return std::nullopt;
    }
    return sign * (known_win_score - node.ply) + estimate(node);
}

// One repetition counts as a draw: whoever chose it once can choose it again.
inline bool Search::is_draw(const Node& node) {
    const std::size_t here = root_index_ + static_cast<std::size_t>(node.ply);
    path_[here] = node.hash;
    if ((!endings_.empty() && reaches_ending_limit(node)) ||
        (node.reversible_plies >= fewest_plies_to_draw_ &&
         node.reversible_plies >= plies_to_draw(node.position))) {
        return !legal_routes(node.position).empty();
    }
    for (int back = 4; back <= node.reversible_plies; back += 2) {
        if (path_[here - static_cast<std::size_t>(back)] == node.hash) {
            return true;
        }
    }
    return false;
}

// The search is depth first, so anything noted at this ply or a later one was on another line.
bool Search::reaches_ending_limit(const Node& node) {
    bool is_reached = false;
    for (auto& [limit, left_at] : endings_) {
        if (left_at >= node.ply) {
            const bool applies = has_ending_limit(node.position, limit.id);
            left_at = applies ? max_ply + 1 : node.ply;
            is_reached = is_reached || (applies && node.ply >= limit.plies);
        }
    }
    return is_reached;
}

// The score is only a bound, so it shows an error only on its own side of `beta`.
void Search::update_correction(const Node& node, int depth, int lead, int beta, int score) {
    const int error = score - (beta + lead);
    if (tuning_.most_correction > 0 && (score >= beta) == (error > 0) && !is_certain(score) &&
        !must_stop()) {
        thread_state_.corrections.learn(node.position, error, depth);
    }
}

// The last of `tried` refuted the position, and the others failed to.
void Search::update_history(const Node& node, std::span<const Route> tried, int depth) {
    if (tried.back().is_jump()) {
        return;
    }
    const int change = std::min(history_bonus_per_ply * depth, History::ceiling / 4);
    thread_state_.history.adjust(node, tried.back(), change);
    for (const Route& step : tried.first(tried.size() - 1)) {
        thread_state_.history.adjust(node, step, -change);
    }
}

// The rest decides which lines get less depth, or more. Its numbers were tuned together by
// self-play.

// Checkers is full of positions where any move hurts, so passing proves nothing. Near the horizon
// a large lead is trusted, and further from it a lead must survive a search of half the depth.
std::optional<int> Search::prune(const Node& node, int depth, SearchWindow window, int lead) {
    constexpr int near_horizon = 3;
    const int trusted_lead = 9 + 13 * depth;
    if (depth <= near_horizon && lead >= trusted_lead && !is_threatened(node.position) &&
        can_step(node.position)) {
        return window.beta + lead / 2;
    }
    const int margin = 10 + depth;
    if (depth < near_horizon || lead < margin) {
        return std::nullopt;
    }
    const int target = window.beta + margin;
    const int score = search(node, depth / 2, {target - 1, target});
    if (score < target) {
        return std::nullopt;
    }
    return is_certain(score) ? score : score - margin;
}

// Steps that are tried late rarely turn out best, so they are first searched less deeply.
int Search::reduction_for(const Node& node, const MoveQueue& queue, const Node& child, int depth,
                          bool is_main_line) const {
    const Route& route = queue.taken().back();
    if (depth < 2 || route.is_jump()) {
        return 0;
    }
    const int lateness =
        tenths_of_log(queue.rank()) * tenths_of_log(static_cast<std::size_t>(depth));
    const int merit = thread_state_.history.merit(node, route) * 50 / History::ceiling;
    const int relief = merit + (is_main_line ? tuning_.relief_on_main_line : 0);
    const int plies =
        (tuning_.least_reduction + lateness * tuning_.reduction_for_lateness / 100 - relief) / 100;
    const bool offers_piece = tuning_.reduces_offers && plies > 0 && must_capture(child.position);
    return std::clamp(plies + static_cast<int>(offers_piece), 0, depth - 1);
}

// The singular extension's threshold: what another move must score to be an alternative to the
// table's, if that one has been searched well enough.
std::optional<int> Search::singular_beta(const Node& node, int depth,
                                         const SearchTable::Entry& known) const {
    constexpr int least_depth = 7;
    constexpr int last_ply = 59;
    if (depth < least_depth || node.ply > last_ply || known.bound == Bound::Upper ||
        known.depth < depth - 3 || is_certain(known.score)) {
        return std::nullopt;
    }
    return known.score - tuning_.singular_margin;
}

bool Search::has_alternative(const Node& node, int depth, MoveKey table_move, int threshold) {
    RouteList others;
    for (const Route& route : legal_routes(node.position)) {
        if (move_key_of(route) != table_move) {
            others.push_back(route);
        }
    }
    MoveQueue queue{others};
    return search_routes(node, queue, (depth - 1) / 2, {threshold - 1, threshold}).score >=
           threshold;
}

}  // namespace parlor::checkers
