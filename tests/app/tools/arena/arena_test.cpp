#include <cmath>
#include <csignal>
#include <numeric>
#include <set>

#include <gmock/gmock.h>

#include "app/platform/files.hpp"
#include "app/players/command_words.hpp"
#include "app/players/outside_engine.hpp"
#include "app/storage/json.hpp"
#include "app/storage/record_file.hpp"
#include "app/tools/arena/openings.hpp"
#include "app/tools/arena/report.hpp"
#include "app/tools/arena/series_folder.hpp"
#include "engine/core/random.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/play.hpp"

namespace parlor::arena_test {

using ::testing::ElementsAre;
using testing::error_of;
using ::testing::HasSubstr;

const CatalogEntry& entry_of(std::string_view game) {
    return find_game(catalog(), game);
}

Match start_of(std::string_view game) {
    return testing::match_of(entry_of(game).game());
}

Series series_of(std::string_view game, std::string_view a, std::string_view b,
                 std::string_view openings, Milliseconds grace = std::chrono::seconds{60}) {
    const CatalogEntry& entry = entry_of(game);
    return {&entry,
            {read_entrant(entry, a, {.grace = grace}), read_entrant(entry, b, {.grace = grace})},
            read_openings(start_of(game), openings, "openings")};
}

std::map<std::size_t, FinishedGame> played(const Series& series, std::size_t count, int jobs = 1) {
    std::vector<std::size_t> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    std::map<std::size_t, FinishedGame> games;
    play_series(series, numbers, jobs, {},
                [&](const FinishedGame& game) { games.emplace(game.number, game); });
    return games;
}

/// "WDL" is a win, a draw and a loss.
Standing standing_of(std::string_view letters) {
    Results results;
    for (const char letter : letters) {
        results[results.size()] = {static_cast<Result>(std::string_view{"LDW"}.find(letter))};
    }
    return Standing::of(results);
}

/// A shell script that logs every command, does `on_go` for go, and says ok to the rest.
class MockEngine {
public:
    explicit MockEngine(std::string_view on_go) {
        write_atomically(folder_ / "engine", fmt::format(R"(cd "$1"; echo $$ >> ids
            while read -r line; do
                echo "$line" >> log
                case $line in go*) {};; *) echo ok;; esac
            done)",
                                                         on_go));
    }

    [[nodiscard]] std::string command() const {
        return fmt::format("sh '{0}/engine' '{0}'", folder_.path().string());
    }
    [[nodiscard]] std::string log() const { return testing::contents_of(folder_ / "log"); }
    [[nodiscard]] std::vector<int> process_ids() const {
        std::ifstream file{folder_ / "ids"};
        return {std::istream_iterator<int>{file}, {}};
    }

private:
    testing::TemporaryFolder folder_;
};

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
    EXPECT_EQ(read("sh a:b:player=x").name, "sh a:b:level=2,ms=5,player=x");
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

TEST(ArenaEngine, IsToldTheHistoryOnce) {
    const MockEngine mock{R"(echo info thinking; printf 'ok score=1 move=%s\r\n' 0,0)"};
    Match match = testing::match_of(entry_of("queen").game(), "9,7", "7,7");
    {
        OutsideEngine engine{{command_words(mock.command()), {"ms=5"}, std::chrono::seconds{60}}};
        EXPECT_EQ(match.state().move_text(engine.choose(match, {}).move), "0,0");
        match.play("6,6");
        match.play("5,5");
        static_cast<void>(engine.choose(match, {}));
        match.go_to(1);
        static_cast<void>(engine.choose(match, {}));
    }
    EXPECT_EQ(mock.log(),
              "new queen size=10\nposition 9,7\nplay 7,7\ngo ms=5\nplay 6,6 5,5\ngo ms=5\n"
              "new queen size=10\nposition 9,7\nplay 7,7\ngo ms=5\nquit\n");
}

void expect_forfeits(std::string_view on_go, const std::string& reason,
                     Milliseconds grace = std::chrono::seconds{60}) {
    SCOPED_TRACE(on_go);
    const MockEngine mock{on_go};
    const auto games = played(series_of("queen", mock.command(), "computer", "7,6", grace), 2);
    ASSERT_EQ(games.size(), 2U);
    for (const auto& [number, game] : games) {
        EXPECT_EQ(game.result().result, Result::Loss);
        EXPECT_TRUE(game.by_forfeit);
        EXPECT_THAT(game.record.match.outcome()->reason, HasSubstr(reason));
    }
    for (const int id : mock.process_ids()) {
        EXPECT_NE(kill(id, 0), 0) << "left running";
    }
}

TEST(ArenaEngine, ForfeitsWhenItMisbehaves) {
    expect_forfeits("exit 3", "stopped running");
    expect_forfeits("echo ok move=7,7", "illegal move '7,7'");
    expect_forfeits("echo ok", "without a move");
    expect_forfeits("echo error no", "answered 'go' with 'error no'");
    expect_forfeits("while :; do printf %9999s x; done", "a line without end");
    expect_forfeits("sleep 60", "in time", Milliseconds{100});
    expect_forfeits("while :; do echo info; done", "in time", Milliseconds{100});
}

TEST(ArenaEngine, IsStartedAgainAfterACrash) {
    const MockEngine mock{"[ -e crashed ] || { : > crashed; exit; }; echo ok move=0,0"};
    const auto games = played(series_of("queen", mock.command(), "random", "4,4"), 2);
    EXPECT_TRUE(games.at(0).by_forfeit);
    EXPECT_EQ(games.at(1).result().result, Result::Win);
    EXPECT_EQ(mock.process_ids().size(), 2U);
}

TEST(ArenaFolder, SavesRecordsAndResumes) {
    const testing::TemporaryFolder temporary;
    const Series series = series_of("queen", "false", "computer", "3,5");
    const SeriesFolder folder{new_series_folder(temporary.path(), "queen"), series};
    const std::filesystem::path path = temporary / "queen-1";
    EXPECT_EQ(new_series_folder(temporary.path(), "queen"), temporary / "queen-2");
    folder.save(played(series, 2).at(1));
    EXPECT_EQ(load_record(path / "game-0002.json", catalog()).match.outcome()->winner, Seat::First);

    const Results results = SeriesFolder{path, series}.saved_results(4);
    const Json report = Json::parse(report_json(series, Standing::of(results), path));
    EXPECT_TRUE(results.contains(1));
    EXPECT_EQ(report["games"], 1);
    EXPECT_EQ(report["forfeits_by_a"], 1);
    EXPECT_TRUE(report["elo"].is_null());

    const auto resume = [&](const Series& other) {
        return error_of([&] { return SeriesFolder{path, other}.saved_results(4); });
    };
    EXPECT_THAT(resume(series_of("queen", "false", "random", "3,5")),
                HasSubstr(R"("b" is "computer", not "random")"));
    EXPECT_THAT(resume(series_of("queen", "false", "computer", "3,6")),
                HasSubstr("another opening"));
    write_atomically(path / "game-0001.json", "{");
    EXPECT_THAT(resume(series), HasSubstr("game-0001.json: line 1"));
}

}  // namespace parlor::arena_test
