#include <cmath>
#include <set>

#include <gmock/gmock.h>

#include "app/platform/files.hpp"
#include "app/players/command_words.hpp"
#include "app/tools/arena/report.hpp"
#include "engine/core/random.hpp"
#include "tests/app/tools/arena/arena_helpers.hpp"
#include "tests/support/files.hpp"

namespace parlor::arena_test {

/// "WDL" is a win, a draw and a loss.
Standing standing_of(std::string_view letters) {
    Results results;
    for (const char letter : letters) {
        results[results.size()] = {static_cast<Result>(std::string_view{"LDW"}.find(letter))};
    }
    return Standing::of(results);
}

TEST(ArenaStanding, GivesScoreAndElo) {
    const Standing standing = standing_of("WWWDWLWD");
    EXPECT_EQ(standing.score.value, 0.75);
    EXPECT_NEAR(standing.elo().value, 190.8, 0.1);

    // Ten won pairs count as ten trials, whose Wilson bound is 10 / (10 + 1.96²).
    const Standing sweep = standing_of(std::string(20, 'W'));
    EXPECT_NEAR(sweep.score.low, 0.7225, 0.0001);
    EXPECT_TRUE(std::isinf(sweep.elo().high));
}

TEST(ArenaStanding, PairingTakesOutTheLuckOfTheOpening) {
    EXPECT_LT(standing_of("WLWLWLWLWLWLWLWL").score.high,
              standing_of("WWLLWWLLWWLLWWLL").score.high - 0.1);
}

TEST(ArenaStanding, TheIntervalHoldsTheTruthNineteenTimesInTwenty) {
    Random random{1};
    int held = 0;
    for (int trial = 0; trial < 1000; ++trial) {
        std::string letters;
        for (int pair = 0; pair < 40; ++pair) {
            const int bias = random.between(-30, 30);
            letters += random.percent(65 + bias) ? 'W' : 'L';
            letters += random.percent(65 - bias) ? 'W' : 'L';
        }
        const Estimate score = standing_of(letters).score;
        held += score.low <= 0.65 && 0.65 <= score.high ? 1 : 0;
    }
    EXPECT_NEAR(held, 950, 25);
}

TEST(ArenaOpenings, AreDistinctAndKeepTheirOrder) {
    const Match start = start_of("checkers");
    EXPECT_EQ(usual_opening_plies(start), 4);
    EXPECT_EQ(usual_opening_plies(start_of("queen")), 1);

    // There are only 49 openings of two moves.
    const std::vector<Match> openings = random_openings(start, 60, 2, 1);
    std::set<std::string> positions;
    for (const Match& opening : openings) {
        positions.insert(opening.state().text());
    }
    EXPECT_EQ(positions.size(), 60U);
    EXPECT_EQ(random_openings(start, 5, 2, 1).back().state().text(), openings[4].state().text());
    EXPECT_EQ(random_openings(start, 5, 0, 1).size(), 1U);
}

TEST(ArenaOpenings, AreReadFromLinesAndErrorsNameTheLine) {
    const auto read = [](std::string_view text) {
        return read_openings(start_of("queen"), text, "file");
    };
    EXPECT_EQ(read("# Two\r\n7,6 5,6 # far\r\n\r\n3,4").size(), 2U);
    EXPECT_EQ(read("\uFEFF7,6\u00A05,6\r3,4").size(), 2U);
    EXPECT_THAT(error_of([&] { return read("%PDF-1.7"); }), HasSubstr("file: it is a formatted"));
    EXPECT_THAT(error_of([&] { return read("3,4\n3,4 4,4"); }), HasSubstr("file:2: 4,4 is not"));
    EXPECT_EQ(error_of([&] { return read("3,3 0,0"); }), "file:1: this opening ends the game");
    EXPECT_EQ(error_of([&] { return read("# None"); }), "file holds no openings");
}

TEST(ArenaOpenings, MayBeNumberedAndPunctuated) {
    for (const char* const text : {"1. 11-15 23-19 2. 8-11", "1.11-15 1...23-19 2.8-11 *",
                                   "12: 11-15, 23-19!; 8-11.", "1) 11-15 23-19 2) 8-11"}) {
        const std::vector<Match> openings = read_openings(start_of("checkers"), text, "file");
        ASSERT_EQ(openings.size(), 1U) << text;
        EXPECT_EQ(openings.front().ply(), 3U) << text;
    }
}

TEST(ArenaOpenings, MayBeTheGamesOfAPdnFile) {
    const std::string text =
        "[FEN \"B:W21,22:B1,2\"] *\n[FEN \"W:W30:B3\"] 1... 30-25 *\n[Event \"Usual\"] 1. 11-15 *";
    const std::vector<Match> openings = read_openings(start_of("checkers"), text, "file");
    ASSERT_EQ(openings.size(), 3U);
    EXPECT_EQ(openings[0].state().text(), "B:W21,22:B1,2");
    EXPECT_EQ(openings[1].state().text(), "B:W25:B3");
    EXPECT_EQ(openings[2].state().move_count(), 7U);
    EXPECT_EQ(openings[2].ply(), 1U);

    const Game& game = entry_of("checkers").game();
    const Options house{{"rules", "russian"}, {"captures", "optional"}};
    EXPECT_EQ(read_openings(testing::match_of(game, "", "", house), "[FEN \"W:Wa1:Bh8\"] *", "file")
                  .front()
                  .state()
                  .options(),
              house);
    EXPECT_THAT(
        error_of([&] { return read_openings(testing::match_of(game, "B:W32:B1"), text, "file"); }),
        HasSubstr("--position cannot be given too"));
}

TEST(ArenaOpenings, ErrorsInAPdnFileNameTheGameOrTheLine) {
    const auto error_in = [](const std::string& game) {
        return error_of([&] {
            return read_openings(start_of("checkers"), "[FEN \"B:W32:B1\"] *\n" + game, "file");
        });
    };
    EXPECT_THAT(error_in("[FEN \"B:W33:B1\"] *"), HasSubstr("file:2: "));
    EXPECT_EQ(error_in("[FEN \"B:W18:B14\"] 1. 14x23 *"),
              "file, game 2: this opening ends the game");
    EXPECT_EQ(error_in("[GameType \"20\"] 1. 32-28 *"),
              "file, game 2: its rules are international, but those of the match are english");
}

TEST(ArenaEntrant, MayPlayAtMaximum) {
    const auto read = [](std::string_view text) {
        return read_entrant(entry_of("checkers"), text, {});
    };
    const Entrant entrant = read("computer:level=max,threads=3,memory=1,depth=3,book=off");
    EXPECT_EQ(entrant.occupant.level, maximum_level);
    EXPECT_EQ(entrant.cores, 3);
    EXPECT_EQ(entrant.make()->choose(start_of("checkers"), {entrant.limits}).depth, 3);
    EXPECT_THAT(error_of([&] { return read("classic:level=max"); }), HasSubstr("no Maximum"));
    EXPECT_THAT(error_of([&] { return read("computer:memory=1"); }), HasSubstr("level=max"));
}

TEST(ArenaEntrant, ReadsNamesCommandsAndLimits) {
    const auto read = [](std::string_view text) {
        return read_entrant(entry_of("checkers"), text, {.limits = {{"ms", "5"}, {"level", "2"}}});
    };
    const Entrant classic = read("classic:level=7");
    EXPECT_EQ(classic.name, "classic:level=7,ms=5");
    EXPECT_EQ(classic.limits.level, 7);
    EXPECT_EQ(classic.limits.time, Milliseconds{5});
    EXPECT_THAT(error_of([&] { return read("classic:level=11"); }), HasSubstr("from 1 to 10"));
    EXPECT_THAT(error_of([&] { return read("clasic"); }), HasSubstr("computer, classic"));
    EXPECT_THAT(error_of([&] { return read("sh 'a"); }), HasSubstr("not closed"));
    EXPECT_THAT(command_words(R"( a  "b c"'d"' '' $x;*)"), ElementsAre("a", "b cd\"", "", "$x;*"));
}

TEST(ArenaSeries, SwapsSeatsWithinAPair) {
    // Whoever moves from a cold square loses, so the opening decides each pair both ways.
    const auto games = played(series_of("queen", "computer", "computer", "3,5\n3,6"), 4);
    std::vector<Result> results;
    results.reserve(games.size());
    for (const auto& [number, game] : games) {
        results.push_back(game.result().result);
    }
    EXPECT_THAT(results, ElementsAre(Result::Win, Result::Loss, Result::Loss, Result::Win));
}

TEST(ArenaSeries, PlaysTheSameGamesOnAnyNumberOfThreads) {
    const Series series = series_of("checkers", "computer:level=1", "random", "11-15\n9-13");
    const auto alone = played(series, 4, 1);
    for (const auto& [number, game] : played(series, 4, 3)) {
        EXPECT_EQ(game.record.match.state().text(), alone.at(number).record.match.state().text());
        EXPECT_EQ(game.record.seed, alone.at(number ^ 1U).record.seed);
    }
}

TEST(ArenaSeries, AFailureToSaveStopsIt) {
    const std::vector<std::size_t> numbers{0, 1, 2, 3};
    const auto refuse = [](const FinishedGame& /*game*/) { throw InputError{"disk full"}; };
    const Series series = series_of("queen", "random", "random", "7,6");
    EXPECT_EQ(error_of([&] { play_series(series, numbers, 2, {}, refuse); }), "disk full");
}

}  // namespace parlor::arena_test
