#include "engine/checkers/study/analyst.hpp"

#include <set>

#include <gmock/gmock.h>

#include "engine/checkers/game.hpp"
#include "engine/checkers/study/gain.hpp"
#include "engine/checkers/study/setup_check.hpp"
#include "engine/checkers/study/shot_miner.hpp"
#include "engine/core/puzzle.hpp"
#include "engine/draughts/moves.hpp"
#include "engine/draughts/state.hpp"
#include "engine/search/review.hpp"
#include "tests/engine/bracketed_language.hpp"
#include "tests/support/files.hpp"
#include "tests/support/play.hpp"

namespace parlor::checkers {
namespace {

using parlor::testing::match_of;
using ::testing::HasSubstr;

MoveReview reviewed(std::string_view position, std::string_view move) {
    const Match match = match_of(game(), position);
    return review_move(*make_analyst(), match, match.state().read_move(move), {});
}

TEST(CheckersAnalyst, SharesItsLinesAmongThreadsAndKeepsToItsTime) {
    // 14-18 gives the last man away.
    const Match match = match_of(game(), "B:W23,32:B14");
    const auto analyst = make_analyst();
    analyst->allow({.time = Milliseconds{200}, .threads = 3});
    Analysis last;
    analyst->deepen(match, 100, {}, [&](const Analysis& analysis) { last = analysis; });
    ASSERT_EQ(last.lines.size(), 2);
    EXPECT_EQ(match.state().move_text(last.lines[1].move), "14-18");
    EXPECT_EQ(analyst->score_text(last.lines[1]), "loss in 1");

    analyst->deepen(match_of(game(), ""), 100, {},
                    [&](const Analysis& analysis) { last = analysis; });
    EXPECT_EQ(last.lines.size(), 7);
    EXPECT_TRUE(std::ranges::is_sorted(last.lines, std::greater{}, &Decision::score));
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
        if (depth == 11) {
            stop.request_stop();
        }
    });
    EXPECT_EQ(depth, 11);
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

TEST(CheckersAnalyst, SaysWhatTheTablesKnow) {
    const auto analyst = make_analyst();
    const auto best_text = [&](std::string_view position) {
        std::stop_source stop;
        std::string text;
        analyst->deepen(match_of(game(), position), 1, stop.get_token(),
                        [&](const Analysis& analysis) {
                            text = analyst->score_text(analysis.lines.at(0));
                            stop.request_stop();
                        });
        return text;
    };
    EXPECT_EQ(best_text("B:WK32:BK1"), "drawn");
    EXPECT_THAT(best_text("B:WK32:BK1,K2"), ::testing::StartsWith("win in "));
    EXPECT_THAT(best_text("W:WK32:BK1,K2"), ::testing::StartsWith("loss in "));
}

TEST(CheckersReview, AForcedMoveIsNoMistakeHoweverBad) {
    const MoveReview review = reviewed("B:W18,27,31,32:B14", "14x23");
    EXPECT_EQ(review.grade, Grade::Sound);
    EXPECT_EQ(review.change, 0);
    EXPECT_LT(review.after.at(0), 0.01);
}

TEST(CheckersReview, NoMoveOfAPlayableOpeningIsAMistake) {
    const auto drop = [](std::string_view before, std::string_view move) {
        const Match match = match_of(game(), "", before);
        const Comparison both =
            make_analyst()->compare(match, match.state().read_move(move), 1, {});
        return both.best.score - both.played.score;
    };
    EXPECT_EQ(drop("", "9-13"), 0);
    EXPECT_EQ(drop("11-16", "23-19"), 0);
    EXPECT_EQ(drop("10-14 23-19", "14-18"), 0);
    // A barred opening, which gives a man away.
    EXPECT_GT(drop("9-14", "21-17"), 50);
}

TEST(CheckersReview, NeverBlamesTheMoveThatItRecommends) {
    const Match match = match_of(game(), "B:WK2:BK15");
    const MoveReview fault = reviewed(match.state().text(), "15-11");
    EXPECT_EQ(fault.grade, Grade::Blunder);
    EXPECT_EQ(fault.explanation, "This misses a forced win, starting with 15-10.");
    const MoveReview mended = review_move(*make_analyst(), match, fault.better.value().move, {});
    EXPECT_EQ(mended.grade, Grade::Sound);
    EXPECT_FALSE(mended.better);
}

TEST(CheckersAnalyst, CallsARepetitionADrawOnlyIfItIsTheThird) {
    const auto chance_after = [](std::string_view moves) {
        const Match match = match_of(game(), "B:WK32:BK1,K2,K3", moves);
        const Move back = match.state().read_move("1-5");
        return make_analyst()->compare(match, back, 1, {}).played.win_chance;
    };
    EXPECT_GT(chance_after("1-5 32-28 5-1 28-32"), 0.9);
    EXPECT_EQ(chance_after("1-5 32-28 5-9 28-32 9-5 32-28 5-1 28-32"), 0.5);
}

TEST(CheckersReview, SaysWhatWentWrong) {
    struct Case {
        std::string_view position;
        std::string_view move;
        std::string_view explanation;
    };
    const std::vector<Case> cases{
        {"W:W21,25,27,28,29,30,32:B1,2,4,5,6,8,14", "21-17", "This loses a man for nothing."},
        {"W:W23,25,27,28,29,30:B1,4,6,7,16,21", "23-19", "This loses two men for nothing."},
        {"W:WK22,29,30,31:B1,2,K13,3", "22-17", "This loses a king for nothing."},
        {"B:W17,18,22,25,27,28,29,30,31,32:B1,2,3,4,5,7,8,9,10,20", "9-13",
         "This misses a shot: 9-14 gives one and takes two."},
        {"B:WK22:BK14", "14-18", "This walks into a forced loss: White wins at once."},
        {"W:W17,18,22,27,28,29,30,32:B4,5,8,9,10,11,12,16", "29-25",
         "This lets Black give one and take two."},
        {"B:W5,29,30,31,32:B1,3,4,8,12", "1-6", "This lets White win a man, starting with 5-1."},
        {"B:W5,29,30,31,32:B1,2,3,4,12", "1-6",
         "This gives up the back row, and White is crowned on 1."},
    };
    const auto analyst = make_analyst();
    for (const Case& each : cases) {
        const Match match = match_of(game(), each.position);
        const Comparison comparison =
            analyst->compare(match, match.state().read_move(each.move), 4, {});
        EXPECT_EQ(analyst->explain(match, comparison, {}), each.explanation) << each.position;
    }
}

std::optional<Gain> black_gain(std::string_view start, std::string_view moves) {
    const Match match = match_of(game(), start, moves);
    std::vector<Route> line;
    line.reserve(match.length());
    for (std::size_t ply = 0; ply < match.length(); ++ply) {
        line.push_back(to_route(match.move_at(ply)));
    }
    return gain_along(position_of(*match.state_at(0)), line, Side::Black);
}

TEST(CheckersGain, CountsNeitherAnEvenTradeNorAnExchangeHalfDone) {
    EXPECT_FALSE(black_gain("", "11-15 22-18 15x22"));
    EXPECT_FALSE(black_gain("", "11-15 22-18 15x22 25x18"));
    const Gain gain = black_gain("",
                                 "11-15 22-18 15x22 25x18 8-11 18-15 11x18 23x14 9x18 "
                                 "29-25 4-8")
                          .value_or(Gain{});
    EXPECT_EQ(gain.given, 1);
    EXPECT_EQ(gain.taken, 2);
    EXPECT_EQ(gain.start, 6);
    EXPECT_EQ(gain.end, 9);
}

TEST(CheckersSetupCheck, NamesWhatIsImpossibleAndPassesEveryPositionOfAGame) {
    const auto text = [](const Position& position) {
        return setup_problem_in(position).value_or(SetupProblem{}).text;
    };
    const auto on = [](auto... numbers) { return SquareSet::numbered(numbers...); };
    EXPECT_THAT(text({}), HasSubstr("empty"));
    EXPECT_EQ(text({.black = on(5)}), "White needs a piece.");
    EXPECT_THAT(text({on(30), on(20)}), HasSubstr("Black man on 30"));
    EXPECT_THAT(text({SquareSet::range(1, 13), on(20)}), HasSubstr("Black has 13 pieces"));
    EXPECT_THAT(text({on(28), on(20, 32)}), HasSubstr("Black cannot move"));
    EXPECT_FALSE(setup_problem_in({on(5), on(32)}).value().forbids_play);

    Random random{1};
    for (int round = 0; round < 20; ++round) {
        for (Position position = Position::initial(); !legal_routes(position).empty();
             position = position.after(random.pick(legal_routes(position)))) {
            ASSERT_EQ(text(position), "");
        }
    }
}

TEST(ShotMiner, RefusesAWrongKeyAndAPositionWithTwoWins) {
    const PuzzleMiner& miner = *game().puzzle_miner();
    EXPECT_FALSE(
        miner.confirms({"B:W17,18,22,25,27,28,29,30,31,32:B1,2,3,4,5,7,8,9,10,20", "9-13"}));
    EXPECT_FALSE(miner.confirms({"B:W32:B1,2,3", "1-5"}));
}

TEST(ShotMiner, WordsEveryStoredMoralAgainInThePersonsLanguage) {
    const std::string table =
        testing::contents_of(testing::source_path("assets/puzzles/checkers.tsv"));
    const auto rows = split(trimmed(table), '\n');
    ASSERT_GT(rows.size(), 300U);
    const testing::BracketedLanguage language;
    for (const std::string_view row : std::span{rows}.subspan(1)) {
        const auto fields = split(row, '\t');
        const Puzzle puzzle{.position = std::string{fields.at(2)},
                            .solution = std::string{fields.at(3)}};
        EXPECT_EQ(in_english([&] { return ShotMiner{}.moral_text(puzzle); }), fields.at(4)) << row;
        EXPECT_THAT(ShotMiner{}.moral_text(puzzle), ::testing::StartsWith("[["));
    }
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
