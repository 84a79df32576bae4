#include <map>

#include <gtest/gtest.h>

#include "engine/search/monte_carlo_player.hpp"
#include "engine/search/random_player.hpp"
#include "engine/sequencium/computer_player.hpp"
#include "engine/sequencium/game.hpp"
#include "engine/sequencium/mirror_player.hpp"
#include "engine/sequencium/search.hpp"
#include "engine/sequencium/state.hpp"
#include "tests/support/play.hpp"

namespace parlor::sequencium {
namespace {

/// Red's final lead with best play, from every legal move with every value, and no pruning.
class BruteForce {
public:
    int red_lead(const State& state) {
        const Position& position = position_of(state);
        if (position.is_over()) {
            return position.highest(red) - position.highest(blue);
        }
        const auto [known, is_new] = leads_.try_emplace(state.text());
        if (is_new) {
            const int sign = position.mover() == red ? 1 : -1;
            int best = -full_depth;
            for (const Move move : state.legal_moves()) {
                best = std::max(best, sign * red_lead(*state.after(move)));
            }
            known->second = sign * best;
        }
        return known->second;
    }

private:
    std::map<std::string, int> leads_;
};

Verdict verdict_of(int lead) {
    if (lead == 0) {
        return Verdict::Draw;
    }
    return lead > 0 ? Verdict::Win : Verdict::Loss;
}

Match random_game(const Options& options, int empty_cells, Random& random) {
    Match match = testing::match_of(game(), "", "", options);
    while (position_of(match.state()).empty_cells().size() > empty_cells) {
        match.play(random.pick(match.state().legal_moves()));
    }
    return match;
}

int longest_path_naively(const Lattice<SmallSet>& lattice, Index start, SmallSet open) {
    open -= SmallSet::of(start);
    int longest = 0;
    for (const Index step : lattice.around(start) & open) {
        longest = std::max(longest, longest_path_naively(lattice, step, open));
    }
    return 1 + longest;
}

struct Entrant {
    Player& player;
    Limits limits{};
};

std::optional<Seat> winner_of(Match match, const Entrant& first, const Entrant& second,
                              std::uint64_t seed) {
    while (!match.outcome()) {
        const Entrant& mover = match.state().turn().seat == red ? first : second;
        match.play(mover.player.choose(match, {mover.limits, seed * 1000 + match.ply()}).move);
    }
    return match.outcome()->winner;
}

/// Of ten games on the usual grid, five with each colour.
int wins_in_ten(const Entrant& entrant, const Entrant& rival) {
    const Match start = testing::match_of(game(), "", "", {{"turns", "double"}});
    int wins = 0;
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        wins += winner_of(start, entrant, rival, seed) == red ? 1 : 0;
        wins += winner_of(start, rival, entrant, seed) == blue ? 1 : 0;
    }
    return wins;
}

TEST(SequenciumChains, AreAsLongAsAnExhaustiveSearchFinds) {
    Random random{4};
    for (int round = 0; round < 150; ++round) {
        const BasicPosition<SmallSet> position{{5, 4}, Turns::Single};
        SmallSet region;
        for (const Index cell : position.empty_cells()) {
            region |= random.percent(55) ? SmallSet::of(cell) : SmallSet{};
        }
        int top = 1;
        for (const Index start : position.frontier(red) & region) {
            top = std::max(top, 1 + longest_path_naively(position.lattice(), start, region));
        }
        Budget budget{{}, {}};
        ChainFinder chains{position.lattice(), 1'000'000, budget};
        ASSERT_EQ(chains.best(position, red, region, 1).top, top) << region.words()[0];
    }
}

TEST(SequenciumSearch, SolverAndPlayerAgreeWithBruteForce) {
    Random random{5};
    std::map<Verdict, int> verdicts;
    for (std::size_t round = 0; round < 90; ++round) {
        const std::array sizes{"3", "4x3", "4", "5x4", "6x3", "6", "4", "5", "9x8"};
        const Options options{{"size", sizes[round % sizes.size()]},
                              {"turns", round % 2 == 0 ? "single" : "double"}};
        const Match match = random_game(options, random.between(4, 6), random);
        const State& state = match.state();
        SCOPED_TRACE(state.text());
        BruteForce truth;
        const int sign = state.turn().seat == red ? 1 : -1;
        const int lead = sign * truth.red_lead(state);
        ++verdicts[verdict_of(lead)];

        const Proof proof = game().solver()->solve(state, {}).value();
        EXPECT_EQ(proof.verdict, verdict_of(lead));
        EXPECT_EQ(verdict_of(sign * truth.red_lead(*state.after(proof.move))), proof.verdict);

        const Decision decision = ComputerPlayer{}.choose(match, {{.nodes = 20'000}, round});
        EXPECT_EQ(decision.score, lead * point);
        EXPECT_EQ(sign * truth.red_lead(*state.after(decision.move)), lead);
    }
    EXPECT_EQ(verdicts.size(), 3U);
}

TEST(SequenciumSolver, ReproducesTheKnownSmallGrids) {
    const auto result = [](const char* size, const char* turns) -> std::string {
        const Match match = testing::match_of(game(), "", "", {{"size", size}, {"turns", turns}});
        const Proof proof = game().solver()->solve(match.state(), {}).value();
        if (proof.verdict == Verdict::Win) {
            return match.state().move_text(proof.move);
        }
        return proof.verdict == Verdict::Draw ? "draw" : "loss";
    };
    EXPECT_EQ(result("3", "single"), "1,1,2");
    EXPECT_EQ(result("5x3", "single"), "1,1,2");
    EXPECT_EQ(result("4x3", "single"), "draw");
    EXPECT_EQ(result("4", "single"), "draw");
    EXPECT_EQ(result("3", "double"), "draw");
    EXPECT_EQ(result("4x3", "double"), "draw");
    EXPECT_EQ(result("4", "double"), "draw");
}

TEST(SequenciumSolver, ClaimsNothingWhenItRunsOut) {
    const Match match = testing::match_of(game(), "", "", {{"size", "4"}});
    EXPECT_FALSE(game().solver()->solve(match.state(), {{.nodes = 50}}));
}

TEST(SequenciumComputer, ReportsEachDepthWithALegalLine) {
    Match match = testing::match_of(game(), "", "1,1 4,4", {{"turns", "double"}});
    std::vector<int> depths;
    const Decision decision = ComputerPlayer{}.choose(
        match, {.limits = {.depth = 4, .nodes = 100'000},
                .on_progress = [&](const Decision& so_far) { depths.push_back(so_far.depth); }});
    EXPECT_EQ(depths, (std::vector{1, 2, 3, 4}));
    ASSERT_GE(decision.line.size(), 3U);
    EXPECT_EQ(decision.line.front(), decision.move);
    for (const Move move : decision.line) {
        ASSERT_TRUE(match.state().is_legal(move));
        match.play(move);
    }
}

TEST(SequenciumComputer, GrowsStrongerWithItsLevel) {
    ComputerPlayer computer;
    MonteCarloPlayer monte_carlo;
    RandomPlayer random;
    EXPECT_GE(wins_in_ten({computer, {.level = 3}}, {computer, {.level = 1}}), 8);
    EXPECT_GE(wins_in_ten({computer, {.level = 6}}, {computer, {.level = 3}}), 8);
    EXPECT_GE(wins_in_ten({computer, {.level = 6}}, {monte_carlo, {.nodes = 100}}), 8);
    EXPECT_GE(wins_in_ten({monte_carlo, {.nodes = 100}}, {random}), 9);
}

TEST(SequenciumMirror, DrawsWithSingleTurnsButNotWithDouble) {
    ComputerPlayer computer;
    MirrorPlayer mirror;
    RandomPlayer random;
    for (const Entrant& rival : {Entrant{computer, {.level = 6}}, Entrant{random}}) {
        EXPECT_EQ(winner_of(testing::match_of(game()), rival, {mirror}, 1), std::nullopt);
    }
    const Match doubled = testing::match_of(game(), "", "", {{"turns", "double"}});
    EXPECT_EQ(winner_of(doubled, {computer, {.level = 7}}, {mirror}, 1), red);
}

}  // namespace
}  // namespace parlor::sequencium
