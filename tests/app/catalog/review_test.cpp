#include "engine/search/review.hpp"

#include <numeric>

#include <gmock/gmock.h>

#include "app/catalog/catalog.hpp"
#include "engine/core/solver.hpp"
#include "engine/search/random_player.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/play.hpp"

namespace parlor {
namespace {

using ::testing::DoubleNear;

Match played_at_random(const CatalogEntry& entry, std::size_t plies, const Options& options = {}) {
    Match match = testing::match_of(entry.game(), "", "", options);
    while (match.ply() < plies && !match.outcome()) {
        match.play(RandomPlayer{}.choose(match, {.seed = match.ply()}).move);
    }
    return match;
}

double total_of(const Chances& chances) {
    return std::accumulate(chances.begin(), chances.end(), 0.0);
}

Analysis final_analysis(const CatalogEntry& entry, const Match& match) {
    Analysis last;
    entry.make_analyst()->deepen(match, 3, {}, [&](const Analysis& each) { last = each; });
    return last;
}

TEST(Analysts, GiveEverySeatAChanceAndLegalLinesInEveryGame) {
    for (const CatalogEntry& entry : catalog()) {
        for (const std::size_t plies : {0U, 1U, 7U}) {
            const Match match = played_at_random(entry, plies);
            const State& state = match.state();
            std::stop_source stop;
            std::vector<Analysis> reports;
            entry.make_analyst()->deepen(match, 3, stop.get_token(), [&](const Analysis& each) {
                reports.push_back(each);
                stop.request_stop();
            });
            SCOPED_TRACE(state.text());
            const Analysis& first = reports.at(0);
            EXPECT_EQ(first.chances.size(), state.seat_names().size());
            EXPECT_THAT(total_of(first.chances), DoubleNear(1, 1e-4));
            EXPECT_EQ(first.lines.empty(), match.outcome() || state.turn().by_chance);
            EXPECT_TRUE(std::ranges::all_of(
                first.lines, [&](const Decision& line) { return state.is_legal(line.move); }));
        }
    }
}

TEST(PlayerAnalyst, FindsTheWinningMovesOfASolvedGameAndThenRests) {
    const CatalogEntry& queen = find_game(catalog(), "queen");
    const Match match = played_at_random(queen, 0);
    const Analysis analysis = final_analysis(queen, match);
    EXPECT_EQ(analysis.chances, (Chances{1, 0}));
    ASSERT_EQ(analysis.lines.size(), 3);
    for (const Decision& line : analysis.lines) {
        const StatePtr next = match.state().after(line.move);
        EXPECT_EQ(queen.solver()->solve(*next, {}).value().verdict, Verdict::Loss);
    }
}

/// The solver is the judge: a move is a blunder exactly when it changes the result.
TEST(Review, AgreesWithTheSolverWhoeverMovesNext) {
    const std::vector<std::pair<std::string, Options>> games{
        {"queen", {}}, {"sequencium", {{"size", "4x3"}, {"turns", "double"}}}};
    for (const auto& [name, options] : games) {
        const CatalogEntry& entry = find_game(catalog(), name);
        const Match match = played_at_random(entry, 100, options);
        const auto first_seats_result = [&](std::size_t ply) {
            Match at = match;
            at.go_to(ply);
            if (const auto result = final_chances(at)) {
                return result->front();
            }
            const Verdict verdict = entry.solver()->solve(at.state(), {}).value().verdict;
            const double result = static_cast<double>(verdict) / 2;
            return at.state().turn().seat == Seat::First ? result : 1 - result;
        };
        const Review review = review_game(*entry.make_analyst(), match, {}, {});
        ASSERT_EQ(review.moves.size(), match.length());
        EXPECT_EQ(review.at_start.front(), first_seats_result(0));
        for (std::size_t ply = 0; ply < match.length(); ++ply) {
            const bool changes_result = first_seats_result(ply) != first_seats_result(ply + 1);
            EXPECT_EQ(review.moves[ply].grade, changes_result ? Grade::Blunder : Grade::Sound);
            EXPECT_EQ(review.moves[ply].after.front(), first_seats_result(ply + 1));
        }
    }
}

TEST(Review, KeepsWhatWasFinishedWhenItIsStopped) {
    const CatalogEntry& entry = find_game(catalog(), "sequencium");
    std::stop_source stop;
    const Review review =
        review_game(*entry.make_analyst(), played_at_random(entry, 20), stop.get_token(),
                    [&](const Review& /*so_far*/) { stop.request_stop(); });
    EXPECT_EQ(review.moves.size(), 1);
}

TEST(Review, CallsRollsLuckWhichAveragesOut) {
    const CatalogEntry& ludo = find_game(catalog(), "ludo");
    const Match match = played_at_random(ludo, 0);
    std::vector<double> luck;
    for (const Move roll : match.state().legal_moves()) {
        const MoveReview review = review_move(*ludo.make_analyst(), match, roll, {});
        EXPECT_EQ(review.grade, Grade::Sound);
        luck.push_back(review.change);
    }
    EXPECT_THAT(total_of(luck), DoubleNear(0, 1e-6));
    EXPECT_GT(luck.back(), 0);
    EXPECT_LT(luck.front(), 0);
}

TEST(Review, GradesByTheDropInChance) {
    EXPECT_EQ(grade_of(0.049), Grade::Sound);
    EXPECT_EQ(grade_of(0.05), Grade::Inaccuracy);
    EXPECT_EQ(grade_of(0.10), Grade::Mistake);
    EXPECT_EQ(grade_of(0.15), Grade::Blunder);
}

}  // namespace
}  // namespace parlor
