#include <sstream>

#include <gmock/gmock.h>

#include "app/storage/record_file.hpp"
#include "app/terminal/terminal_game.hpp"
#include "tests/app/ui/checkers_driver.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::testing::clocks_test {

using std::chrono::seconds;

/// Two moves into a game of a minute and ten seconds a move, with no history of its clocks.
std::string old_record(const std::string& times = R"("left_ms": [70000, 65000])") {
    return R"({"format": "parlor-record", "version": 1, "game": "checkers",
        "seats": [{"player": "human"}, {"player": "human"}],
        "start": "B:W21-32:B1-12", "moves": ["11-15", "23-19"],
        "clocks": {"base_ms": 60000, "increment_ms": 10000, )" +
           times + "}}";
}

Session session_of(const std::string& json) {
    return Session{record_from_json(json, catalog())};
}

std::string faces_of(const Record& record) {
    const Clocks& clocks = record.clocks.value();
    return clocks.face(Seat::First) + " " + clocks.face(Seat::Second);
}

void think_and_play(Session& session, int time, std::string_view move) {
    session.spend(seconds{time});
    session.play(session.state().read_move(move));
}

TEST(UndoneClocks, AreAsBeforeTheMoveEvenAfterTheGameIsReopened) {
    Session played = session_of(old_record());
    think_and_play(played, 3, "8-11");
    think_and_play(played, 20, "22-17");
    played.spend(seconds{5});
    played.undo();
    EXPECT_EQ(faces_of(played.record()), "1:17 0:45");

    Session reopened = session_of(to_json(played.record()));
    reopened.spend(seconds{30});
    reopened.undo();
    EXPECT_EQ(faces_of(reopened.record()), "1:07 1:05");
    reopened.redo();
    EXPECT_EQ(faces_of(reopened.record()), "1:17 0:45");
    reopened.redo();
    EXPECT_EQ(faces_of(reopened.record()), "1:12 0:55");
}

TEST(UndoneClocks, FollowANewLineAndAResignation) {
    Session session = session_of(old_record());
    think_and_play(session, 3, "8-11");
    think_and_play(session, 20, "22-17");
    session.go_to(2);
    think_and_play(session, 7, "9-14");
    session.undo();
    EXPECT_EQ(faces_of(session.record()), "1:00 1:05");
    session.spend(seconds{2});
    session.resign(Seat::First);
    session.undo();
    EXPECT_EQ(faces_of(session.record()), "0:58 1:05");
}

TEST(UndoneClocks, LoseOnlyTheIncrementsInARecordWithNoHistory) {
    Session session = session_of(old_record());
    session.undo();
    EXPECT_EQ(faces_of(session.record()), "1:10 0:55");
    session.undo();
    EXPECT_EQ(faces_of(session.record()), "1:00 1:00");
    session.go_to(2);
    EXPECT_EQ(faces_of(session.record()), "1:10 1:05");

    Session short_of_time = session_of(old_record(R"("left_ms": [70000, 4000])"));
    short_of_time.undo();
    EXPECT_EQ(faces_of(short_of_time.record()), "1:10 0:01");
}

TEST(UndoneClocks, NeedATimeForEachSeatInTheirHistory) {
    const std::string json = old_record(R"("left_ms": [1, 1], "history_ms": [[1]])");
    EXPECT_THAT(error_of([&] { return session_of(json); }),
                ::testing::HasSubstr("a time for each"));
}

TEST(UndoneClocks, GainNothingInTheTerminal) {
    const TemporaryFolder folder;
    std::istringstream input{"8-11\nundo\n8-11\nundo\nredo\nundo\n"};
    std::ostringstream output;
    SaveFile file{folder / "game.json"};
    play_in_terminal(record_from_json(old_record(), catalog()), &file, {&input, &output});
    const Record saved = load_record(folder / "game.json", catalog());
    EXPECT_EQ(saved.match.length(), 3U);
    EXPECT_EQ(faces_of(saved), "1:10 1:05");
}

TEST(UndoneClocks, GainNothingInTheWindow) {
    CheckersDriver driver{{.record = record_from_json(old_record(), catalog())}};
    for (int round = 0; round < 4; ++round) {
        driver.step(8, 11);
        driver.pass(Seconds{2});
        ASSERT_EQ(driver.match().ply(), 3U);
        driver.press(SDLK_u);
    }
    EXPECT_EQ(faces_of(driver.session().record()), "1:10 1:05");
}

TEST(UndoneClocks, GainNothingFromTheCoachsTakeBack) {
    Launch launch = launch_of("checkers", a_man_to_lose);
    launch.record->clocks = Clocks::set_to({seconds{60}, seconds{10}});
    CheckersDriver driver{launch};
    driver.shell().services().preferences.change_for_this_run(
        [](Settings& settings) { settings.has_coach = true; });
    driver.step(14, 18);
    ASSERT_TRUE(driver.pass_until([&] { return driver.has_dialog(); }));
    driver.click_on("take_back");
    EXPECT_EQ(faces_of(driver.session().record()), "1:00 1:00");
}

}  // namespace parlor::testing::clocks_test
