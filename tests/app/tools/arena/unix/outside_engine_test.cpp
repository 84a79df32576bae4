// Matches with outside engines, which here are the shell and its tools.

#include "app/players/outside_engine.hpp"

#include <csignal>

#include "app/platform/files.hpp"
#include "app/storage/json.hpp"
#include "app/storage/record_file.hpp"
#include "app/tools/arena/report.hpp"
#include "tests/app/tools/arena/arena_helpers.hpp"
#include "tests/support/files.hpp"

namespace parlor::arena_test {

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

TEST(ArenaEngine, MayHaveAColonInItsCommand) {
    EXPECT_EQ(read_entrant(entry_of("checkers"), "sh a:b:player=x",
                           {.limits = {{"ms", "5"}, {"level", "2"}}})
                  .name,
              "sh a:b:level=2,ms=5,player=x");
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
