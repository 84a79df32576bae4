#include <gmock/gmock.h>

#include "engine/checkers/game.hpp"
#include "engine/checkers/study/analyst.hpp"
#include "engine/checkers/study/distant_reason.hpp"
#include "engine/checkers/study/result_model.hpp"
#include "engine/checkers/study/scored_game.hpp"
#include "engine/draughts/state.hpp"
#include "tests/support/play.hpp"

namespace parlor::checkers::backward_review_test {

using parlor::testing::match_of;
using ::testing::HasSubstr;

TEST(BackwardReview, NamesTheLosingMoveAndChangesItsChancesNowhereElse) {
    const Match match = match_of(game(), "B:W23:B14", "14-18 23x14");
    const Review review = make_analyst()->review(match, {});
    EXPECT_EQ(review.turning_point, 0U);
    EXPECT_EQ(review.progress, 1);
    EXPECT_EQ(review.moves.at(0).grade, Grade::Blunder);
    EXPECT_THAT(review.moves[0].line, ::testing::ElementsAre(match.move_at(0), match.move_at(1)));
    EXPECT_EQ(review.moves[0].after, review.moves.at(1).after);
}

TEST(ScoredGame, CarriesALossBackToTheLastMoveThatHadADefence) {
    const Match match = match_of(game(), "B:W29,30,31:B1,2,3", "1-5 29-25 2-6 30-26 3-7 31-27");
    ScoredGame scored{match, *tables_or_default(nullptr)};
    const auto set_other = [&](std::size_t ply, int score) {
        scored.set_other(ply, {.move = match.state_at(ply)->legal_moves().back(), .score = score});
    };
    set_other(6, -300);
    set_other(4, -280);
    set_other(2, 0);
    const Review review = scored.review();
    EXPECT_EQ(review.turning_point, 2U);
    double before = review.at_start.front();
    for (const MoveReview& move : review.moves) {
        EXPECT_NEAR(std::abs(move.after.front() - before), -move.change, 1e-9);
        before = move.after.front();
    }

    // A deeper search refutes that defence, and finds one a move earlier.
    set_other(2, -250);
    set_other(0, 0);
    EXPECT_EQ(scored.review().turning_point, 0U);
    set_other(6, 0);
    EXPECT_EQ(scored.review().turning_point, std::nullopt);
}

TEST(ResultModel, SharesOutEveryScoreAndFavoursTheHigher) {
    for (std::size_t rules = 0; rules < all_rules.size(); ++rules) {
        const ResultModel& model = ResultModel::of(static_cast<RuleSet>(rules));
        EXPECT_GT(model.chances(0).draw(), 0.8);
        for (int score = 0; score < 200; score += 10) {
            EXPECT_GE(model.chances(score).draw(), 0);
            EXPECT_EQ(model.chances(score).win, model.chances(-score).loss);
            EXPECT_LT(model.chances(score).expected(), model.chances(score + 10).expected());
        }
    }
}

std::string reason_from(std::string (*describe)(const ComparedLines&), std::string_view position,
                        std::string_view played, std::string_view best) {
    const auto routes_of = [&](std::string_view moves) {
        const Match match = match_of(game(), position, moves);
        std::vector<Route> routes;
        while (routes.size() < match.length()) {
            routes.push_back(to_route(match.move_at(routes.size())));
        }
        return routes;
    };
    return describe(
        {position_of(match_of(game(), position).state()), routes_of(played), routes_of(best)});
}

TEST(PositionalReasons, AreGivenOnlyIfTheLinesDifferInThem) {
    const char* const guarded = "B:W13,32:B1,4";
    const char* const leaves = "1-6 32-28 6-10 13-9 4-8 9-5 8-11 5-1";
    EXPECT_THAT(reason_from(back_row_given_up, guarded, leaves, "4-8 13-9 8-11 9-5"),
                HasSubstr("White is crowned on 1"));
    EXPECT_EQ(reason_from(back_row_given_up, guarded, leaves, leaves), "");

    const char* const exposed = "B:W25,28,32,K26:B1,2,14";
    EXPECT_THAT(
        reason_from(man_trapped, exposed, "14-18 26-22 1-5 22x15 5-9 28-24", "1-5 28-24 2-6 24-20"),
        HasSubstr("man on 18 trapped"));
    EXPECT_EQ(reason_from(man_trapped, exposed, "14-18 28-24 1-5 24-20", "1-5 28-24 2-6 24-20"),
              "");
}

TEST(PositionalReasons, NameAKingACrampAndTheOpposition) {
    const char* const guarded = "B:W13,32:B1,4";
    const char* const leaves = "1-6 32-28 6-10 13-9 4-8 9-5 8-11 5-1";
    EXPECT_EQ(reason_from(king_allowed, guarded, leaves, "4-8 13-9 8-11 9-5"),
              "This lets White through to a king.");
    EXPECT_EQ(reason_from(king_allowed, guarded, leaves, leaves), "");

    EXPECT_THAT(reason_from(men_cramped, "B:W32:BK8", "8-4 32-28", "8-11 32-28"),
                HasSubstr("This cramps Black"));
    EXPECT_EQ(reason_from(men_cramped, "B:W32:BK8", "8-11 32-28", "8-11 32-28"), "");

    const char* const ending = "B:W23,30,32:B7,10,14";
    const char* const waits = "7-11 32-28 11-15 28-24";
    const char* const exchanges = "14-18 23x14 10x17 32-28";
    EXPECT_THAT(reason_from(opposition_lost, ending, exchanges, waits),
                HasSubstr("leaves White with the opposition"));
    EXPECT_EQ(reason_from(opposition_lost, ending, waits, exchanges), "");
}

TEST(DistantReasons, NeedBothTheLineAndTheScore) {
    const char* const exposed = "B:W25,28,32,K26:B1,2,14";
    const char* const falls = "1-5 26-22 2-6 28-24 14-18 22x15 5-9 32-28";
    const char* const holds = "1-5 28-24 2-6 24-20";
    const auto when_lost = [](const ComparedLines& lines) { return distant_reason(lines, -80, 0); };
    const auto when_level = [](const ComparedLines& lines) { return distant_reason(lines, -5, 0); };
    const auto when_missed = [](const ComparedLines& lines) {
        return distant_reason(lines, 0, 80);
    };
    EXPECT_EQ(reason_from(when_lost, exposed, falls, holds),
              "This loses slowly: in the play that follows, White is a piece up after 3 moves.");
    EXPECT_EQ(reason_from(when_level, exposed, falls, holds), "");
    EXPECT_EQ(reason_from(when_lost, exposed, falls, falls), "");
    EXPECT_THAT(reason_from(when_missed, "W:W25,28,32,K26:B2,5,14", "28-24 2-6",
                            "26-22 2-6 28-24 14-18 22x15 5-9 32-28"),
                HasSubstr("after 26-22, White is a piece up in 3 moves"));
}

TEST(Opposition, BelongsToTheSideThatCanMeetTheOtherHeadOn) {
    const auto has_it = [](std::string_view position) {
        return mover_has_opposition(position_of(match_of(game(), position).state()));
    };
    EXPECT_TRUE(has_it("B:W29:B17"));
    EXPECT_FALSE(has_it("W:W29:B22"));
    EXPECT_TRUE(has_it("W:W29:B17"));
}

}  // namespace parlor::checkers::backward_review_test
