// The part of Search that works at the root.

#include <algorithm>

#include "engine/checkers/search/search.hpp"

namespace parlor::checkers {
namespace {

constexpr int least_aspiration_depth = 4;
constexpr int aspiration_margin = 6;

constexpr Window whole_window{-infinite_score, infinite_score};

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
            known ? std::ranges::find(routes, known->move, gesture_of) : routes.end();
        if (route == routes.end()) {
            break;
        }
        line.push_back(to_move(*route));
        position = position.after(*route);
    }
    return line;
}

}  // namespace

Search::Search(const Root& root, Mind& mind, SearchTable& table, Budget& budget, Teamwork* team)
    : root_{root.position, root.position.hash(), 0, static_cast<int>(root.earlier.size())},
      mind_{mind},
      table_{table},
      budget_{budget},
      team_{team},
      most_table_pieces_{mind.tables ? mind.tables->most_pieces() : 0},
      path_{root.earlier},
      root_index_{root.earlier.size()} {
    path_.resize(root_index_ + max_ply + 1, root_.hash);
}

Decision Search::deepen(RouteList routes, int last_depth, const Report& report) {
    Pass last;
    while (last.depth < last_depth && !budget_.exhausted()) {
        pass_depth_ = last.depth + 1;
        last.score = aspire(routes, pass_depth_, last.score).value_or(last.score);
        if (budget_.exhausted()) {
            break;
        }
        last = {pass_depth_, last.score, routes[0]};
        if (team_ != nullptr) {
            last = team_->deepest(last);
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
    if (team_ != nullptr && team_->has_finished(last.depth + 1)) {
        last = team_->deepest(last);
        bring_to_front(routes, last.best);
    }
    return decision_for({last.score, routes[0]}, last.depth);
}

// A narrow window round the last score is quicker, and is widened whenever the score falls outside.
// The last best move goes first, so even an unfinished pass can only improve on it.
std::optional<int> Search::aspire(RouteList& routes, int depth, int guess) {
    int margin = aspiration_margin + std::abs(guess) / 8;
    Window window = depth < least_aspiration_depth || is_certain(guess)
                        ? whole_window
                        : Window{guess - margin, guess + margin};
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

}  // namespace parlor::checkers
