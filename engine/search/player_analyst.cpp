#include "engine/search/player_analyst.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "engine/core/translation.hpp"
#include "engine/search/budget.hpp"

namespace parlor {
namespace {

/// A node costs more on a larger board: there are more moves to weigh, and each takes longer.
Request request_for(const State& state, Effort effort, const std::stop_token& stop) {
    constexpr double small_board_cells = 36;
    constexpr double small_board_nodes_per_effort = 1'000;
    const Extent board = state.diagram().tiles.extent();
    const double area = std::max(board.width * board.height / small_board_cells, 1.0);
    const double nodes =
        static_cast<double>(effort) * small_board_nodes_per_effort / (area * std::sqrt(area));
    return {.limits = {.nodes = static_cast<std::uint64_t>(nodes) + 1, .use_book = false},
            .stop = stop};
}

Request divided(Request request, std::size_t parts) {
    request.limits.nodes = request.limits.nodes.value_or(0) / parts + 1;
    return request;
}

Match match_after(Match match, Move move) {
    match.play(move);
    return match;
}

/// The moves worth comparing with the player's choice: all, unless there are too many.
std::vector<Move> rivals_in(const State& state) {
    constexpr std::uint64_t most_rivals = 5'000;
    return state.move_count() <= most_rivals ? state.legal_moves() : std::vector<Move>{};
}

}  // namespace

void PlayerAnalyst::deepen(const Match& match, std::size_t count, const std::stop_token& stop,
                           const Report& report) {
    const State& state = match.state();
    if (const auto result = final_chances(match)) {
        report({*result});
        return;
    }
    if (state.turn().by_chance) {
        report({before_roll(match, request_for(state, 1, stop))});
        return;
    }
    Budget clock{{.time = allowance().time}, stop};
    std::vector<Move> moves = rivals_in(state);
    for (Effort effort = 1; effort < static_cast<Effort>(allowance().time.count()); effort *= 3) {
        Request request = request_for(state, effort, stop);
        request.limits.time = allowance().time - clock.elapsed();
        const Move choice = player_->choose(match, request).move;
        std::erase(moves, choice);
        moves.insert(moves.begin(), choice);

        const Request share = divided(request, moves.size());
        std::vector<Decision> lines = ranked(match, moves, share);
        clock.check();
        if (clock.exhausted()) {
            return;
        }
        const bool saw_everything = std::ranges::all_of(
            lines, [&](const Decision& line) { return 2 * line.nodes < share.limits.nodes; });

        // The worst moves drop out, which leaves more nodes for those that may be shown.
        moves.resize(std::min(lines.size(), std::max(2 * count, 2 * lines.size() / 3)));
        std::transform(lines.begin(), lines.begin() + std::ssize(moves), moves.begin(),
                       [](const Decision& line) { return line.move; });
        const Chances chances = chances_with(state, state.turn().seat, lines.front().win_chance);
        lines.resize(std::min(lines.size(), count));
        report({chances, lines});
        if (saw_everything) {
            return;
        }
    }
}

std::string PlayerAnalyst::score_text(const Decision& line) const {
    if (line.win_chance >= 1 || line.win_chance <= 0) {
        return line.win_chance >= 1 ? tr("win") : tr("loss");
    }
    return percent_text(line.win_chance);
}

Comparison PlayerAnalyst::compare(const Match& match, Move move, Effort effort,
                                  const std::stop_token& stop) {
    const State& state = match.state();
    const Seat seat = state.turn().seat;
    const Request request = divided(request_for(state, effort, stop), 3);
    const Decision played = judge(match, move, request);
    const Chances after = chances_with(state, seat, played.win_chance);
    if (state.turn().by_chance) {
        return {before_roll(match, request), after};
    }
    Decision best = played;
    if (const Move choice = player_->choose(match, request).move; choice != move) {
        best = std::ranges::max(played, judge(match, choice, request), {}, &Decision::win_chance);
    }
    return {chances_with(state, seat, best.win_chance), after, best, played};
}

std::string PlayerAnalyst::explain(const Match& match, const Comparison& comparison,
                                   const std::stop_token& /*stop*/) {
    return reasons_.of_fault != nullptr ? reasons_.of_fault(match.state(), comparison) : "";
}

std::string PlayerAnalyst::justify(const Match& match, std::span<const Move> line,
                                   const std::stop_token& stop) {
    constexpr Effort effort = 100;
    if (reasons_.of_hint == nullptr) {
        return {};
    }
    return reasons_.of_hint(match.state(),
                            judge(match, line.front(), request_for(match.state(), effort, stop)));
}

Decision PlayerAnalyst::judge(const Match& match, Move move, const Request& request) {
    const Seat seat = match.state().turn().seat;
    const Match next = match_after(match, move);
    if (const auto result = final_chances(next)) {
        return {.move = move, .win_chance = result->at(index_of(seat)), .depth = 1, .line = {move}};
    }
    const Turn turn = next.state().turn();
    if (turn.by_chance) {
        // Rolls may follow one another without end, so only the first is looked into.
        const Chances chances = match.state().turn().by_chance ? even_chances(next.state())
                                                               : before_roll(next, request);
        return {.move = move, .win_chance = chances.at(index_of(seat)), .depth = 1, .line = {move}};
    }
    Decision decision = player_->choose(next, request);
    if (decision.line.empty()) {
        decision.line = {decision.move};
    }
    decision.line.insert(decision.line.begin(), move);
    decision.move = move;
    decision.score = turn.seat == seat ? decision.score : -decision.score;
    decision.win_chance =
        chances_with(next.state(), turn.seat, decision.win_chance)[index_of(seat)];
    ++decision.depth;
    return decision;
}

Chances PlayerAnalyst::before_roll(const Match& match, Request request) {
    const std::vector<Move> rolls = match.state().legal_moves();
    request = divided(request, rolls.size());
    double total = 0;
    for (const Move roll : rolls) {
        total += judge(match, roll, request).win_chance;
    }
    return chances_with(match.state(), match.state().turn().seat,
                        total / static_cast<double>(rolls.size()));
}

std::vector<Decision> PlayerAnalyst::ranked(const Match& match, const std::vector<Move>& moves,
                                            const Request& request) {
    std::vector<Decision> lines;
    for (const Move move : moves) {
        if (request.stop.stop_requested()) {
            break;
        }
        lines.push_back(judge(match, move, request));
    }
    // A move that ends the game has no score, and no win is quicker.
    const auto merit = [](const Decision& line) {
        return std::tuple{line.win_chance, line.win_chance >= 1 && line.depth == 1, line.score};
    };
    std::ranges::stable_sort(lines, std::greater{}, merit);
    return lines;
}

}  // namespace parlor
