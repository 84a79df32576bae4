#include "engine/ludo/analyst.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "engine/core/text.hpp"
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
struct Prospect {
    Decision decision;
    parlor::Chances chances;
};

Prospect prospect_of(const Position& position, Move move, int rolls, Budget& budget) {
    const Chances chances =
        is_roll(move) ? chances_after_roll(position, die_of(move), rolls, budget, Judge::Learned)
                      : chances_after(position, piece_of(move), rolls, budget, Judge::Learned);
    parlor::Chances by_seat;
    for (const Colour colour : colours_in_play(position.setup)) {
        by_seat.push_back(std::clamp<double>(chances[colour], 0, 1));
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

/// Every legal move or roll, the best for the mover first. Void if the budget runs out.
std::vector<Prospect> prospects_in(const State& state, int rolls, Budget& budget) {
    std::vector<Prospect> prospects;
    for (const Move move : state.legal_moves()) {
        prospects.push_back(prospect_of(position_of(state), move, rolls, budget));
    }
    std::ranges::stable_sort(prospects, std::greater{},
                             [](const Prospect& each) { return each.decision.win_chance; });
    return prospects;
}

/// The mover gets the best of its moves, but the average of its rolls.
parlor::Chances chances_among(const State& state, const std::vector<Prospect>& prospects) {
    if (!state.turn().by_chance) {
        return prospects.front().chances;
    }
    parlor::Chances mean(prospects.front().chances.size());
    for (const Prospect& prospect : prospects) {
        for (std::size_t seat = 0; seat < mean.size(); ++seat) {
            mean[seat] += prospect.chances[seat] / six;
        }
    }
    return mean;
}

/// Pieces on one place all have the same move, so only the first of them is listed.
std::vector<Decision> distinct_lines(const Position& position,
                                     const std::vector<Prospect>& prospects, std::size_t count) {
    const auto place = [&](const Decision& line) {
        return position.pieces[position.mover][piece_of(line.move)];
    };
    std::vector<Decision> lines;
    for (const Prospect& prospect : prospects) {
        if (!position.must_roll() && lines.size() < count &&
            std::ranges::find(lines, place(prospect.decision), place) == lines.end()) {
            lines.push_back(prospect.decision);
        }
    }
    return lines;
}

Group victims_of(const Effect& effect) {
    return effect.at_landing.hit().empty() ? effect.after_flight.hit() : effect.at_landing.hit();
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
            const auto prospects = prospects_in(state, rolls, budget);
            if (budget.exhausted()) {
                return;
            }
            report({chances_among(state, prospects),
                    distinct_lines(position_of(state), prospects, count)});
        }
    }

    [[nodiscard]] std::string score_text(const Decision& line) const override {
        return fmt::format("{:.1f}%", 100 * line.win_chance);
    }

    [[nodiscard]] Comparison compare(const Match& match, Move move, Effort effort,
                                     const std::stop_token& stop) override {
        constexpr std::uint64_t nodes_per_effort = 2'000;
        const State& state = match.state();
        Budget budget{{.nodes = effort * nodes_per_effort}, stop};
        auto prospects = prospects_in(state, 0, budget);
        for (int rolls = 1; rolls <= most_rolls_ahead && !budget.exhausted(); ++rolls) {
            if (auto deeper = prospects_in(state, rolls, budget); !budget.exhausted()) {
                prospects = std::move(deeper);
            }
        }
        const Prospect& played = *std::ranges::find(
            prospects, move, [](const Prospect& each) { return each.decision.move; });
        return {chances_among(state, prospects), played.chances, prospects.front().decision,
                played.decision};
    }

    [[nodiscard]] std::string explain(const Match& match, const Comparison& comparison,
                                      const std::stop_token& /*stop*/) override {
        const Position& position = position_of(match.state());
        const Effect played = effect_of(position, piece_of(comparison.played.move));
        const Effect best = effect_of(position, piece_of(comparison.best.move));
        if (played.sent_home() && !best.sent_home()) {
            return "This sends the piece home.";
        }
        if (victims_of(played).empty() && !victims_of(best).empty()) {
            return fmt::format("This misses a hit on {}.",
                               capitalized(name_of(victims_of(best).colour)));
        }
        const int goal = position.rules().goal;
        return best.to() == goal && played.to() != goal ? "Another piece could reach the goal."
                                                        : "";
    }
};

}  // namespace

std::unique_ptr<Analyst> make_analyst() {
    return std::make_unique<LudoAnalyst>();
}

}  // namespace parlor::ludo
