#include "app/players/supervised_engine.hpp"

#include <thread>

#include <gmock/gmock.h>

#include "app/platform/files.hpp"
#include "app/session/session.hpp"
#include "app/storage/record_file.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::supervised_engine_test {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

/// A game of checkers whose first seat has a shell script in it.
class SupervisedEngines : public ::testing::Test {
public:
    Record record_with(std::string_view on_go) {
        write_atomically(folder / "engine.sh", fmt::format(R"(cd "$1"; echo >> starts
            while read -r line; do
                case $line in go*) {};; *) echo ok;; esac
            done)",
                                                           on_go));
        Record record = new_record(catalog().front(), {.seats = {PersonSeat{}, PersonSeat{}}});
        record.seats[0] = EngineSeat{
            std::make_shared<SupervisedEngine>(
                fmt::format("sh '{0}/engine.sh' '{0}'", folder.path().string()), record.match,
                [this](const std::string& failure) { failures.push_back(failure); }),
            1};
        return record;
    }

    /// On a thread that then ends, as in the window.
    static std::string move_of(const Session& session, const std::stop_token& stop = {}) {
        Move move;
        std::jthread{[&] { move = session.next_move()(stop).move; }}.join();
        return session.state().move_text(move);
    }

    [[nodiscard]] std::size_t starts() const {
        return testing::contents_of(folder / "starts").size();
    }

    const testing::TemporaryFolder folder;
    std::vector<std::string> failures;
};

TEST_F(SupervisedEngines, AreToldOnlyOfRulesThatAreNotTheUsualOnes) {
    write_atomically(folder / "log.sh", R"(while read -r line; do
        case $line in new*) echo "$line" >> "$1";; esac; echo ok; done)");
    for (const char* const rules : {"english", "pool"}) {
        const Record record = new_record(catalog().front(), {.options = {{"rules", rules}}});
        const SupervisedEngine engine{
            fmt::format("sh '{0}/log.sh' '{0}/log'", folder.path().string()), record.match,
            [](const std::string& /*failure*/) {}};
    }
    EXPECT_EQ(testing::contents_of(folder / "log"), "new checkers\nnew checkers rules=pool\n");
}

TEST_F(SupervisedEngines, OutlastAnUndoAndTheThreadThatRestartedThem) {
    const Session session{record_with("echo ok move=12-16")};
    std::stop_source undo;
    undo.request_stop();
    move_of(session, undo.get_token());
    for (int turn = 0; turn < 3; ++turn) {
        EXPECT_EQ(move_of(session), "12-16");
    }
    EXPECT_EQ(starts(), 2);
    EXPECT_THAT(failures, ElementsAre());
    EXPECT_EQ(session.record().occupant_title(Seat::First), "engine.sh");
}

TEST_F(SupervisedEngines, GiveWayToTheComputerUntilTheNextGame) {
    const Session session{record_with("echo ok move=1-32")};
    EXPECT_NE(move_of(session), "1-32");
    move_of(session);
    EXPECT_THAT(failures, ElementsAre(HasSubstr("engine.sh chose the illegal move '1-32'")));
    EXPECT_EQ(session.record().occupant_title(Seat::First), "Computer (engine.sh failed)");
    EXPECT_EQ(Session{session.record()}.record().occupant_title(Seat::First), "engine.sh");
}

TEST_F(SupervisedEngines, AreNeverStartedByAFile) {
    std::string text = to_json(record_with("echo ok move=12-16"));
    EXPECT_THAT(text, Not(HasSubstr("engine.sh")));
    move_of(Session{record_from_json(text, catalog())});

    text.replace(text.find("computer"), 8,
                 fmt::format("sh {0}/engine.sh {0}", folder.path().string()));
    EXPECT_THAT(testing::error_of([&] { return record_from_json(text, catalog()); }),
                HasSubstr("random"));
    EXPECT_EQ(starts(), 1);
}

TEST_F(SupervisedEngines, MustStartBeforeTheGameDoes) {
    const Match match = new_record(catalog().front(), {}).match;
    const auto error_for = [&](std::string_view command) {
        return testing::error_of([&] { return SupervisedEngine{command, match, {}}.title(); });
    };
    EXPECT_THAT(error_for("./absent engine"), HasSubstr("'./absent' is not a program"));
    EXPECT_THAT(error_for("sh -c exit"), HasSubstr("stopped running"));
}

}  // namespace parlor::supervised_engine_test
