#include "engine/ludo/analyst.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "engine/core/translation.hpp"
#include "engine/ludo/effect.hpp"
#include "engine/ludo/expectimax.hpp"
#include "engine/ludo/move_text.hpp"
#include "engine/ludo/seating.hpp"
#include "engine/ludo/state.hpp"

namespace parlor::ludo {
namespace {

/// Each roll multiplies the work by about nine, and this many take a few seconds.
constexpr int most_rolls_ahead = 6;

/// A legal move or roll, and every seat's chances after it.
struct ScoredMove {
    Decision decision;
    parlor::Chances chances;
};

ScoredMove score_move(const Position& position, Move move, int rolls, Budget& budget) {
    const Chances chances =
        is_roll(move)
            ? chances_after_roll(position, die_of(move), rolls, budget, Evaluation::Learned)
            : chances_after(position, piece_of(move), rolls, budget, Evaluation::Learned);
    parlor::Chances by_seat;
    for (const PlayerColor color : colors_in_play(position.setup)) {
        by_seat.push_back(std::clamp<double>(chances[color], 0, 1));
    }
    const double own = std::clamp<double>(chances[position.mover], 0, 1);
    const Decision decision{.move = move,
                            .score = static_cast<int>(std::lround(100 * own)),
                            .win_chance = own,
                            .depth = rolls + 1,
                            .nodes = budget.nodes(),
                            .elapsed = budget.elapsed(),
                            .line = {move}};
    return {decision, by_seat};
}

/// Every legal move or roll, the best for the mover first. Meaningless if the budget runs out.
std::vector<ScoredMove> scored_moves_in(const State& state, int rolls, Budget& budget) {
    std::vector<ScoredMove> scored_moves;
    for (const Move move : state.legal_moves()) {
        scored_moves.push_back(score_move(position_of(state), move, rolls, budget));
    }
    std::ranges::stable_sort(scored_moves, std::greater{},
                             [](const ScoredMove& each) { return each.decision.win_chance; });
    return scored_moves;
}

/// The mover gets the best of its moves, but the average of its rolls.
parlor::Chances chances_among(const State& state, const std::vector<ScoredMove>& scored_moves) {
    if (!state.turn().by_chance) {
        return scored_moves.front().chances;
    }
    parlor::Chances mean(scored_moves.front().chances.size());
    for (const ScoredMove& scored : scored_moves) {
        for (std::size_t seat = 0; seat < mean.size(); ++seat) {
            mean[seat] += scored.chances[seat] / six;
        }
    }
    return mean;
}

/// Pieces on one place all have the same move, so only the first of them is listed.
std::vector<Decision> distinct_lines(const Position& position,
                                     const std::vector<ScoredMove>& scored_moves,
                                     std::size_t count) {
    const auto place = [&](const Decision& line) {
        return position.pieces[position.mover][piece_of(line.move)];
    };
    std::vector<Decision> lines;
    for (const ScoredMove& scored : scored_moves) {
        if (!position.must_roll() && lines.size() < count &&
            std::ranges::find(lines, place(scored.decision), place) == lines.end()) {
            lines.push_back(scored.decision);
        }
    }
    return lines;
}

class LudoAnalyst final : public Analyst {
public:
    void deepen(const Match& match, std::size_t count, const std::stop_token& stop,
                const Report& report) override {
        if (const auto result = final_chances(match)) {
            report({*result});
            return;
        }
        const State& state = match.state();
        Budget budget{{.time = longest_analysis}, stop};
        for (int rolls = 0; rolls <= most_rolls_ahead; ++rolls) {
            const auto scored_moves = scored_moves_in(state, rolls, budget);
            if (budget.exhausted()) {
                return;
            }
            report({chances_among(state, scored_moves),
                    distinct_lines(position_of(state), scored_moves, count)});
        }
    }

    [[nodiscard]] std::string score_text(const Decision& line) const override {
        return tr("{number}%", {{"number", fmt::format("{:.1f}", 100 * line.win_chance)}});
    }

    [[nodiscard]] Comparison compare(const Match& match, Move move, Effort effort,
                                     const std::stop_token& stop) override {
        constexpr std::uint64_t nodes_per_effort = 2'000;
        const State& state = match.state();
        Budget budget{{.nodes = effort * nodes_per_effort}, stop};
        auto scored_moves = scored_moves_in(state, 0, budget);
        for (int rolls = 1; rolls <= most_rolls_ahead && !budget.exhausted(); ++rolls) {
            if (auto deeper = scored_moves_in(state, rolls, budget); !budget.exhausted()) {
                scored_moves = std::move(deeper);
            }
        }
        const ScoredMove& played = *std::ranges::find(
            scored_moves, move, [](const ScoredMove& each) { return each.decision.move; });
        return {chances_among(state, scored_moves), played.chances, scored_moves.front().decision,
                played.decision};
    }

    [[nodiscard]] std::string explain(const Match& match, const Comparison& comparison,
                                      const std::stop_token& /*stop*/) override {
        const Position& position = position_of(match.state());
        const Effect played = effect_of(position, piece_of(comparison.played.move));
        const Effect best = effect_of(position, piece_of(comparison.best.move));
        if (played.sent_home() && !best.sent_home()) {
            return tr("This sends the piece home.");
        }
        if (best.hits() && !played.hits()) {
            return tr("This misses a hit.");
        }
        const int goal = position.rules().goal;
        return best.to() == goal && played.to() != goal ? tr("Another piece could reach the goal.")
                                                        : "";
    }

    [[nodiscard]] std::string justify(const Match& match, std::span<const Move> line,
                                      const std::stop_token& stop) override {
        const Position& position = position_of(match.state());
        Budget budget{{.time = longest_analysis}, stop};
        std::vector<Decision> rivals =
            distinct_lines(position, scored_moves_in(match.state(), 1, budget), SIZE_MAX);
        const auto place = [&](Move move) {
            return position.pieces[position.mover][piece_of(move)];
        };
        const auto hinted = std::ranges::find(
            rivals, place(line.front()), [&](const Decision& each) { return place(each.move); });
        if (hinted == rivals.end()) {
            return {};
        }
        if (rivals.size() == 1) {
            return tr("You have no other choice.");
        }
        const std::string chance = score_text(*hinted);
        rivals.erase(hinted);
        return tr(
            "Your winning chance is then {chance}, against {other} with the best other piece.",
            {{"chance", chance}, {"other", score_text(rivals.front())}});
    }
};

}  // namespace

std::unique_ptr<Analyst> make_analyst() {
    return std::make_unique<LudoAnalyst>();
}

}  // namespace parlor::ludo
