#include <cmath>

#include <gmock/gmock.h>

#include "app/catalog/catalog.hpp"
#include "app/storage/json.hpp"
#include "app/tools/arena/report.hpp"
#include "app/tools/arena/scoreboard.hpp"
#include "engine/core/random.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/play.hpp"

namespace parlor::sequential_test_test {

using ::testing::ElementsAre;
using testing::error_of;
using ::testing::HasSubstr;
using Accepted = SequentialTest::Accepted;

double lead_for(double score) {
    return 400 * std::log10(score / (1 - score));
}

TEST(SequentialTest, HasWaldsBounds) {
    EXPECT_NEAR(Hypotheses{}.upper_bound(), std::log(19), 1e-12);
    const Hypotheses uneven{.alpha = 0.01, .beta = 0.1};
    EXPECT_NEAR(uneven.upper_bound(), std::log(90), 1e-12);
    EXPECT_NEAR(uneven.lower_bound(), std::log(10.0 / 99), 1e-12);
}

TEST(SequentialTest, AgreesWithTheCasesThatHaveAFormula) {
    const Hypotheses hypotheses{0, lead_for(0.6)};
    // Pairs that are won or lost whole are tosses of a coin.
    EXPECT_NEAR(log_likelihood_ratio({30, 0, 0, 0, 70}, hypotheses),
                70 * std::log(0.6 / 0.5) + 30 * std::log(0.4 / 0.5), 0.01);
    // If every pair is level, a score of 60% is likeliest when one pair in five is won whole.
    EXPECT_NEAR(log_likelihood_ratio({0, 0, 50, 0, 0}, hypotheses), 50 * std::log(0.8), 0.02);
    // Many pairs are nearly normal. These have a mean of 0.505 and a variance of 0.028725.
    const Hypotheses close{0, lead_for(0.504)};
    EXPECT_NEAR(log_likelihood_ratio({200, 1400, 6600, 1600, 200}, close),
                10'000 * 0.004 * (2 * 0.505 - 0.5 - 0.504) / (2 * 0.028725), 0.02);
    EXPECT_NEAR(log_likelihood_ratio({1, 5, 9, 7, 2}, {-5, 20}),
                -log_likelihood_ratio({2, 7, 9, 5, 1}, {-20, 5}), 1e-9);
}

/// How many of 100 tests pass, where each opening favours one colour and a game is often drawn.
int passes_with(int percent_won, int percent_lost) {
    Random random{1};
    int passes = 0;
    for (int trial = 0; trial < 100; ++trial) {
        SequentialTest test{{.elo0 = 0, .elo1 = lead_for(0.6), .alpha = 0.1, .beta = 0.1}};
        for (Results results; !test.is_decided(); test.count_new_pairs(results)) {
            const int bias = random.between(0, 10);
            for (const int favour : {bias, -bias}) {
                const int roll = random.between(0, 99) - favour;
                const Result rest = roll >= 100 - percent_lost ? Result::Loss : Result::Draw;
                results.emplace(results.size(),
                                GameResult{roll < percent_won ? Result::Win : rest});
            }
        }
        passes += test.accepted() == Accepted::Elo1 ? 1 : 0;
    }
    return passes;
}

TEST(SequentialTest, ErrsAboutAsOftenAsItIsAllowedTo) {
    EXPECT_NEAR(passes_with(25, 25), 10, 7);
    EXPECT_NEAR(passes_with(35, 15), 90, 7);
}

TEST(SequentialTest, ReadsTwoLeadsInOrder) {
    EXPECT_EQ(Hypotheses::read("-2.5, +7").elo0, -2.5);
    EXPECT_EQ(Hypotheses::read("-2.5, +7").elo1, 7);
    for (const auto& [text, cause] : std::map<std::string, std::string>{{"5", "two leads"},
                                                                        {"5,5", "less than"},
                                                                        {"0,nan", "not 'nan'"},
                                                                        {",5", "not ''"},
                                                                        {"0,5x", "not '5x'"},
                                                                        {"0,2000", "to 1000"}}) {
        EXPECT_THAT(error_of([&text = text] { return Hypotheses::read(text); }), HasSubstr(cause));
    }
}

// Each pair that is won whole adds log(0.75 / 0.5), so the eighth crosses log(19).
const Hypotheses three_in_four{0, lead_for(0.75)};

TEST(Scoreboard, CountsPairsInOrderAndLeavesOutLaterGames) {
    Scoreboard board{100, {{17, {Result::Loss}}}, three_in_four};
    for (std::size_t game = 15; game > 0; --game) {
        board.add(game, {Result::Win});
    }
    EXPECT_EQ(board.test()->pairs(), 0U);
    EXPECT_EQ(board.standing().games(), 16);
    EXPECT_EQ(board.unplayed().size(), 84U);
    board.add(16, {Result::Loss});
    board.add(0, {Result::Win});
    EXPECT_EQ(board.test()->accepted(), Accepted::Elo1);
    EXPECT_THAT(board.test()->counts(), ElementsAre(0, 0, 0, 0, 8));
    EXPECT_EQ(board.standing().losses, 0);
    EXPECT_TRUE(board.is_finished());
    EXPECT_TRUE(board.unplayed().empty());
}

TEST(Scoreboard, EndsUndecidedWhenTheGamesRunOut) {
    Scoreboard board{3, {{0, {Result::Win}}, {2, {Result::Win}}}, three_in_four};
    EXPECT_THAT(board.unplayed(), ElementsAre(1));
    EXPECT_FALSE(board.is_finished());
    board.add(1, {Result::Draw});
    EXPECT_TRUE(board.is_finished());
    EXPECT_THAT(board.test()->counts(), ElementsAre(0, 0, 0, 1, 0));
    EXPECT_EQ(board.test()->accepted(), Accepted::Neither);
}

TEST(SequentialTest, IsInBothReports) {
    const CatalogEntry& entry = catalog().front();
    const Entrant random = read_entrant(entry, "random", {});
    const Series series{&entry, {random, random}, {testing::match_of(entry.game())}};
    Results losses;
    while (losses.size() < 20) {
        losses.emplace(losses.size(), GameResult{Result::Loss});
    }
    const Scoreboard board{100, losses, Hypotheses{0, 200}};
    EXPECT_THAT(report_text(series, board.standing(), {}, board.test()),
                HasSubstr("Test   Failed: A's lead is +0 Elo rather than +200\n"));
    const Json report = Json::parse(report_json(series, board.standing(), {}, board.test()));
    EXPECT_EQ(report["games"], 10);
    EXPECT_EQ(report["sprt"]["result"], "failed");
    EXPECT_EQ(report["sprt"]["pairs"].dump(), "[5,0,0,0,0]");
    EXPECT_LT(report["sprt"]["llr"], report["sprt"]["llr_bounds"][0]);
    EXPECT_FALSE(Json::parse(report_json(series, board.standing(), {})).contains("sprt"));
}

}  // namespace parlor::sequential_test_test
