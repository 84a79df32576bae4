#include "engine/checkers/study/analyst.hpp"

#include <set>

#include <gmock/gmock.h>

#include "engine/checkers/game.hpp"
#include "engine/search/review.hpp"
#include "tests/support/play.hpp"

namespace parlor::checkers {
namespace {

using parlor::testing::match_of;

MoveReview reviewed(std::string_view position, std::string_view move) {
    const Match match = match_of(game(), position);
    return review_move(*make_analyst(), match, match.state().read_move(move), {});
}

TEST(CheckersAnalyst, ReportsDifferentLegalLinesBestFirstAndEverDeeper) {
    const Match match = match_of(game(), "", "11-15");
    std::stop_source stop;
    int depth = 0;
    make_analyst()->deepen(match, 3, stop.get_token(), [&](const Analysis& analysis) {
        ASSERT_EQ(analysis.lines.size(), 3);
        EXPECT_EQ(analysis.lines[0].depth, ++depth);
        EXPECT_EQ(analysis.chances.at(1), analysis.lines[0].win_chance);
        EXPECT_TRUE(std::ranges::is_sorted(analysis.lines, std::greater{}, &Decision::score));
        std::set<std::uint64_t> first_moves;
        for (const Decision& line : analysis.lines) {
            first_moves.insert(line.line.at(0).code);
            Match played = match;
            for (const Move move : line.line) {
                played.play(move);
            }
        }
        EXPECT_EQ(first_moves.size(), 3);
        if (depth == 12) {
            stop.request_stop();
        }
    });
    EXPECT_EQ(depth, 12);
}

TEST(CheckersAnalyst, EndsByItselfWhenItSeesTheEnd) {
    const auto analyst = make_analyst();
    Analysis last;
    const auto keep = [&](const Analysis& analysis) { last = analysis; };
    analyst->deepen(match_of(game(), "B:W18:B14"), 3, {}, keep);
    EXPECT_EQ(analyst->score_text(last.lines.at(0)), "win in 1");
    analyst->deepen(match_of(game(), "B:W18:B14", "14x23"), 3, {}, keep);
    EXPECT_EQ(last.chances, (Chances{1, 0}));
    EXPECT_TRUE(last.lines.empty());
}

TEST(CheckersReview, AForcedMoveIsNoFaultHoweverBad) {
    const MoveReview review = reviewed("B:W18,27,31,32:B14", "14x23");
    EXPECT_EQ(review.grade, Grade::Sound);
    EXPECT_EQ(review.change, 0);
    EXPECT_LT(review.after.at(0), 0.01);
}

TEST(CheckersOpenings, AreThreeLegalMovesEachAndAllDifferent) {
    std::set<std::string> all;
    for (const Opening& opening : game().openings()) {
        EXPECT_EQ(match_of(game(), "", opening.moves).length(), 3);
        all.insert(opening.moves);
    }
    EXPECT_EQ(all.size(), 156);
}

}  // namespace
}  // namespace parlor::checkers
