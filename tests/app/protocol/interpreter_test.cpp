#include "app/protocol/interpreter.hpp"

#include <gmock/gmock.h>

#include "tests/support/namespaces.hpp"
#include "tests/support/patterns.hpp"

namespace parlor {
namespace {

class Protocol : public ::testing::Test {
protected:
    std::string say(std::string_view command) { return interpreter_.reply_to(command); }
    [[nodiscard]] const std::vector<std::string>& info() const { return info_; }

private:
    std::vector<std::string> info_;
    Interpreter interpreter_{catalog(), 0,
                             [this](const std::string& line) { info_.push_back(line); }};
};

TEST_F(Protocol, ListsTheBooksMoves) {
    EXPECT_EQ(say("position B:W10,21,22,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,11,12,13"),
              "ok");
    EXPECT_THAT(say("book"), testing::has_pattern("^ok 6x15=-[0-9]+ 7x14=-[0-9]+$"));
    EXPECT_EQ(say("position B:W32:B1"), "ok");
    EXPECT_EQ(say("book"), "ok");
    for (const char* const other : {"new checkers rules=russian", "new ludo"}) {
        EXPECT_EQ(say(other), "ok");
        EXPECT_EQ(say("book"), "ok");
    }
}

TEST_F(Protocol, PlaysAndUndoes) {
    EXPECT_EQ(say("new checkers"), "ok");
    EXPECT_EQ(say("moves"), "ok 9-13 9-14 10-14 10-15 11-15 11-16 12-16");
    EXPECT_EQ(say("perft 5"), "ok 7361");
    EXPECT_EQ(say("play 11-15 22-18"), "ok");
    EXPECT_EQ(say("moves"), "ok 15x22");
    EXPECT_EQ(say("undo"), "ok");
    EXPECT_EQ(say("status"), "ok turn=white");
}

TEST_F(Protocol, PlaysUnderOtherRules) {
    EXPECT_EQ(say("new checkers rules=russian captures=optional"), "ok");
    EXPECT_EQ(say("status"), "ok turn=white");
    EXPECT_EQ(say("position W:Wd4:Be5,a7"), "ok");
    EXPECT_EQ(say("moves"), "ok d4:f6 d4-c5");
    EXPECT_EQ(say("new checkers rules=international"), "ok");
    EXPECT_EQ(say("perft 3"), "ok 658");
    EXPECT_THAT(say("go depth=2"), ::testing::StartsWith("ok move=3"));
    EXPECT_EQ(say("new checkers"), "ok");
    EXPECT_EQ(say("status"), "ok turn=black");
}

TEST_F(Protocol, PlaysAtMaximum) {
    using ::testing::HasSubstr;
    EXPECT_THAT(say("go level=max memory=1 threads=1 depth=5"), HasSubstr("depth=5"));
    EXPECT_THAT(say("go level=maximum memory=1 book=off clock=0 inc=0 togo=3"),
                HasSubstr("ok move="));
    EXPECT_THAT(say("go level=max inc=5"), HasSubstr("need clock"));
    EXPECT_THAT(say("go level=max memory=0"), HasSubstr("memory must be"));
    EXPECT_THAT(say("go level=max ponder=maybe"), HasSubstr("on or off"));
    EXPECT_THAT(say("go clock=5"), HasSubstr("level=max"));
    EXPECT_THAT(say("go level=max player=classic"), HasSubstr("no Maximum"));
    EXPECT_EQ(say("new queen"), "ok");
    EXPECT_THAT(say("go level=max"), HasSubstr("no Maximum"));
}

TEST_F(Protocol, ReportsTheEnd) {
    EXPECT_EQ(say("position B:W18:B14"), "ok");
    EXPECT_EQ(say("solve"), "ok win move=14x23 plies=1");
    EXPECT_EQ(say("play 14x23"), "ok");
    EXPECT_EQ(say("status"), "ok winner=black");
    EXPECT_EQ(say("moves"), "ok");
    EXPECT_EQ(say("go"), "error the game is over: White has no pieces left.");

    EXPECT_EQ(say("position B:WK32:BK1"), "ok");
    EXPECT_EQ(say("play 1-5 32-28 5-1 28-32 1-5 32-28 5-1 28-32"), "ok");
    EXPECT_EQ(say("status"), "ok draw");
}

TEST_F(Protocol, GoDoesNotPlayAndRepeatsItself) {
    const auto without_time = [](const std::string& reply) {
        return reply.substr(0, reply.find(" ms="));
    };
    const std::string reply = say("go depth=5 threads=1 book=off tables=off");
    EXPECT_THAT(reply, testing::has_pattern(
                           "^ok move=[0-9-]+ score=-?[0-9]+ depth=5 nodes=[0-9]+ ms=[0-9]+$"));
    EXPECT_EQ(info().size(), 5U);
    EXPECT_EQ(without_time(say("go depth=5")), without_time(reply));
    EXPECT_THAT(say("go player=classic level=3"), ::testing::HasSubstr("depth=3"));
    EXPECT_EQ(say("status"), "ok turn=black");
}

TEST_F(Protocol, AnErrorNamesItsCauseAndChangesNothing) {
    const std::string before = say("show");
    const std::vector<std::pair<std::string, std::string>> cases{
        {"dance", "unknown command 'dance'"},
        {"new", "needs a game"},
        {"new chess", "no game 'chess'"},
        {"new checkers size=10", "no option 'size'"},
        {"position", "needs a position"},
        {"position B:W18:B18", "named twice"},
        {"position \" 2 2\"", "this has 4 characters"},
        {"play", "at least one move"},
        {"play 11-15 22-18 9-13", "move 3 of 3"},
        {"undo", "no move to undo"},
        {"show me", "takes no arguments"},
        {"go depth=0", "from 1 to 127"},
        {"go level=11", "from 1 to 10"},
        {"go ms=1 ms=2", "given twice"},
        {"go fast", "expected key=value"},
        {"go player=nobody", "no computer player"},
        {"perft -1", "from 0 to 64"},
    };
    for (const auto& [command, cause] : cases) {
        EXPECT_THAT(say(command),
                    ::testing::AllOf(::testing::StartsWith("error "), ::testing::HasSubstr(cause)));
        EXPECT_EQ(say("show"), before) << command;
    }
}

TEST(Perft, ObeysAStopOnlyIfItIsDeepOrWide) {
    Interpreter interpreter{catalog(), 0, {}};
    const std::stop_source stopped;
    stopped.request_stop();
    EXPECT_EQ(interpreter.reply_to("perft 5", stopped.get_token()), "ok 7361");
    const std::string refusal = "error perft was stopped before it had finished";
    EXPECT_EQ(interpreter.reply_to("perft 20", stopped.get_token()), refusal);
    EXPECT_EQ(interpreter.reply_to("new queen size=1000"), "ok");
    EXPECT_EQ(interpreter.reply_to("perft 4", stopped.get_token()), refusal);
}

}  // namespace
}  // namespace parlor
