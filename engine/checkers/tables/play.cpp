#include "engine/checkers/tables/play.hpp"

#include <algorithm>
#include <span>

#include "engine/checkers/score.hpp"
#include "engine/checkers/tables/distances.hpp"
#include "engine/checkers/tables/draw_rule_search.hpp"
#include "engine/draughts/moves.hpp"
#include "engine/draughts/state.hpp"

namespace parlor::checkers {
namespace endgame {
namespace {

std::pair<int, int> reply_counts_of(const KeepingMove& move) {
    return {move.safe_replies, -move.bad_replies};
}

Decision drawing_decision(const KeepingMoves& keeping, Random& random) {
    std::vector<Route> hardest;
    for (const KeepingMove& move : keeping.moves) {
        if (reply_counts_of(move) == reply_counts_of(keeping.moves.front())) {
            hardest.push_back(move.route);
        }
    }
    const Move move = to_move(random.pick(hardest));
    return {.move = move, .depth = 1, .line = {move}};
}

/// `first`, and then best play to the end.
std::vector<Move> line_from(const Position& start, const Route& first) {
    std::vector<Move> line{to_move(first)};
    for (Position position = start.after(first); distance_to_end(position) != 0;) {
        const Route best = moves_by_distance(position)[0].route;
        line.push_back(to_move(best));
        position = position.after(best);
    }
    return line;
}

Decision decisive_decision(const Match& match, Verdict verdict, Random& random, Budget& budget) {
    const Position& position = position_of(match.state());
    MeasuredMoves moves = moves_by_distance(position);
    // Shuffles each group of equal moves.
    for (MeasuredMove* first = moves.begin(); first != moves.end();) {
        const auto differs = [&](const MeasuredMove& each) { return each.plies != first->plies; };
        std::span equals{first, std::find_if(first, moves.end(), differs)};
        random.shuffle(equals);
        first += equals.size();
    }

    // The winner wants a move after which the win comes in time, and the loser one where it does
    // not.
    const bool wins = verdict == Verdict::Win;
    DrawRuleSearch finish{match, budget};
    const MeasuredMove* const wanted = std::ranges::find_if(
        moves, [&](const MeasuredMove& each) { return finish.comes_in_time(each) == wins; });
    const bool is_found = wanted != moves.end() && !budget.exhausted();
    const MeasuredMove& chosen = is_found ? *wanted : moves[0];

    const Move move = to_move(chosen.route);
    Decision decision{.move = move, .depth = chosen.plies + 1, .line = {move}};
    if (is_found == wins || budget.exhausted()) {
        decision.score = wins ? -loss_in(decision.depth) : loss_in(decision.depth);
        decision.win_chance = wins ? 1 : 0;
        decision.line = line_from(position, chosen.route);
    }
    return decision;
}

}  // namespace
}  // namespace endgame

std::optional<KeepingMoves> keeping_moves(const EndgameTables& tables, const Position& position) {
    const std::optional<Verdict> verdict = tables.verdict(position);
    if (!verdict) {
        return std::nullopt;
    }
    KeepingMoves keeping{*verdict, {}};
    for (const Route& route : legal_routes(position)) {
        const Position next = position.after(route);
        // A move into a damaged table may be the only one that keeps the verdict, or makes
        // progress.
        const std::optional<Verdict> theirs = tables.verdict(next);
        if (!theirs) {
            return std::nullopt;
        }
        if (endgame::opposite(*theirs) == *verdict) {
            KeepingMove& move = keeping.moves.emplace_back(KeepingMove{route});
            for (const Route& reply : legal_routes(next)) {
                const bool is_bad = tables.verdict(next.after(reply)) > verdict;
                ++(is_bad ? move.bad_replies : move.safe_replies);
            }
        }
    }
    if (*verdict == Verdict::Draw) {
        std::ranges::stable_sort(keeping.moves, {}, endgame::reply_counts_of);
    }
    return keeping.moves.empty() ? std::nullopt : std::optional{std::move(keeping)};
}

std::optional<Verdict> verdict_within_limits(const EndgameTables& tables, Root root) {
    const Position start = root.position;
    const std::optional<Verdict> verdict = tables.verdict(start);
    if (!verdict || verdict == Verdict::Draw || start.rules().endings.empty()) {
        return verdict;
    }
    if (!endgame::has_distances(start.variant) ||
        start.piece_count() > endgame::most_distance_pieces) {
        return root.endings.empty() ? verdict : std::nullopt;
    }
    while (endgame::distance_to_end(root.position) != 0) {
        if (std::ranges::any_of(root.endings,
                                [](const EndingLimit& limit) { return limit.plies <= 0; })) {
            return std::nullopt;
        }
        root.play(endgame::moves_by_distance(root.position)[0].route);
    }
    return verdict;
}

std::optional<Decision> endgame_decision(const Match& match, const Request& request) {
    return endgame_decision(match, request, nullptr);
}

std::optional<Decision> endgame_decision(const Match& match, const Request& request,
                                         const std::shared_ptr<const EndgameTables>& tables) {
    const Position& position = position_of(match.state());
    if (!request.limits.use_tables || !endgame::has_distances(position.variant) ||
        endgame::Split::of(position).pieces() > endgame::most_distance_pieces) {
        return std::nullopt;
    }
    // Only the clock and a stop cut it short: a level's nodes are meant for the search.
    Budget budget{{.time = request.limits.time}, request.stop};
    const auto in_use = tables_or_default(tables);
    const std::optional<KeepingMoves> keeping = keeping_moves(*in_use, position);
    if (!keeping || !verdict_within_limits(*in_use, Root::of(match))) {
        return std::nullopt;
    }
    Random random{request.seed};
    Decision decision = keeping->verdict == Verdict::Draw
                            ? endgame::drawing_decision(*keeping, random)
                            : endgame::decisive_decision(match, keeping->verdict, random, budget);
    decision.nodes = budget.nodes() + keeping->moves.size();
    decision.elapsed = budget.elapsed();
    return decision;
}

}  // namespace parlor::checkers
