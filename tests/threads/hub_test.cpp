#include <algorithm>
#include <mutex>
#include <sstream>

#include <gmock/gmock.h>

#include "app/hub/draughts/hub_game.hpp"
#include "app/hub/hub_engine.hpp"
#include "app/hub/hub_server.hpp"
#include "engine/checkers/score.hpp"
#include "engine/core/text.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/wait.hpp"

namespace parlor::hub_test {

using std::chrono::seconds;
using ::testing::Contains;
using ::testing::ElementsAre;
using testing::error_of;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

/// "W" and {{28, 'w'}} give a position with a white man on 28.
std::string position_with(char mover, const std::map<std::size_t, char>& pieces) {
    std::string text = mover + std::string(50, 'e');
    for (const auto& [square, letter] : pieces) {
        text[square] = letter;
    }
    return text;
}

std::string start_position() {
    return 'W' + std::string(20, 'b') + std::string(10, 'e') + std::string(20, 'w');
}

/// Speaks to an engine as a window would.
class HubClient {
public:
    HubClient() { send({"set-param name=memory value=1", "set-param name=tables value=false"}); }

    void send(std::initializer_list<std::string> lines) {
        for (const std::string& line : lines) {
            engine_.handle(line);
        }
    }

    /// Waits for a message with that command, and drops it and those before it.
    HubMessage next(std::string_view command) {
        HubMessage found;
        EXPECT_TRUE(testing::wait_until([&] {
            const std::scoped_lock lock{mutex_};
            const auto message = std::ranges::find(received_, command, &HubMessage::command);
            if (message == received_.end()) {
                return false;
            }
            found = *message;
            for (auto each = received_.begin(); each <= message; ++each) {
                last_info_ = each->command == "info" ? *each : last_info_;
            }
            received_.erase(received_.begin(), message + 1);
            return true;
        })) << command;
        return found;
    }

    /// What has come so far, apart from `info`.
    std::vector<std::string> take_replies() {
        const std::scoped_lock lock{mutex_};
        std::vector<std::string> lines;
        for (const HubMessage& message : std::exchange(received_, {})) {
            if (message.command != "info") {
                lines.push_back(message.text());
            }
        }
        return lines;
    }

    [[nodiscard]] const HubMessage& last_info() const { return last_info_; }

private:
    std::mutex mutex_;
    std::vector<HubMessage> received_;
    HubMessage last_info_;
    HubEngine engine_{"1.2", 0, [this](const HubMessage& message) {
                          const std::scoped_lock lock{mutex_};
                          received_.push_back(HubMessage::read(message.text()));
                      }};
};

TEST(HubMessage, HasFlagsAndQuotedValues) {
    const HubMessage message = HubMessage::read(" go\tthink  a = 1 b=\"x = y\" c=\"\"\r");
    EXPECT_EQ(message.text(), R"(go think="" a=1 b="x = y" c="")");
    EXPECT_EQ(HubMessage::error("a \"b\"").text(), R"(error message="a 'b'")");
    EXPECT_THAT(error_of([] { return HubMessage::read("pos moves=\"1"); }), HasSubstr("closing"));
    EXPECT_THAT(error_of([] { return HubMessage::read("pos =1"); }), HasSubstr("no name"));
}

TEST(HubLevel, AddsTheIncrementBeforeTheMove) {
    const auto read = [](const char* line) { return HubLevel{}.with(HubMessage::read(line)); };
    const ClockReading clock = read("level moves=9 time=1.5 inc=2").clock.value();
    EXPECT_EQ(clock.left, Milliseconds{3500});
    EXPECT_EQ(clock.increment, seconds{2});
    EXPECT_EQ(clock.moves_to_go, 9);
    EXPECT_EQ(read("level time=-0.5 inc=2").clock.value().left, Milliseconds{1500});
    EXPECT_EQ(read("level move-time=2.5e-1").limits.time, Milliseconds{250});
    EXPECT_EQ(read("level depth=999").limits.depth, checkers::max_ply);
}

TEST(HubGame, TellsCapturesApartByWhatTheyTake) {
    // This man goes round, and comes back to its own square.
    const std::string round =
        position_with('W', {{38, 'w'}, {32, 'b'}, {22, 'b'}, {33, 'b'}, {23, 'b'}});
    const std::string ring = read_hub_match(round, "38x38x33x22x32x23").state().text();
    EXPECT_EQ(ring, "B:W38:B");
    const std::string forked =
        position_with('W', {{38, 'w'}, {32, 'b'}, {22, 'b'}, {33, 'b'}, {24, 'b'}});
    EXPECT_EQ(read_hub_match(forked, "38x18x32x22").state().text(), "B:W18:B24,33");
    EXPECT_THAT(error_of([&] { return read_hub_match(forked, "38x18x33x24"); }),
                HasSubstr("38x18x22x32"));
    EXPECT_EQ(read_hub_match(position_with('B', {{4, 'W'}, {46, 'B'}}), "46-05").state().text(),
              "W:WK4:BK5");
}

TEST(HubGame, KeepsHistoryButPlaysOnPastACountedDraw) {
    const std::string kings = position_with('W', {{50, 'W'}, {1, 'B'}, {36, 'w'}, {15, 'b'}});
    const std::string round = "50-44 1-7 44-50 7-1 ";
    EXPECT_EQ(read_hub_match(kings, round).reversible_plies(), 4U);
    EXPECT_FALSE(read_hub_match(kings, round + round).outcome());
    EXPECT_EQ(read_hub_match(kings, round + round + "50-44").ply(), 1U);
    const std::string ending = position_with('W', {{50, 'W'}, {1, 'B'}, {36, 'w'}});
    EXPECT_EQ(read_hub_match(ending, round + "36-31 1-7").nearest_draw().value().plies, 1);
}

TEST(HubGame, ScoresInMen) {
    EXPECT_EQ(hub_score_text(-7), "-0.07");
    EXPECT_EQ(hub_score_text(checkers::win_score - 5), "99.95");
    EXPECT_EQ(hub_score_text(-checkers::known_win_score), "-80.00");
}

TEST(Hub, IntroducesItselfAndIgnoresWhatItDoesNotKnow) {
    HubClient client;
    client.send({"hub"});
    const std::vector<std::string> lines = client.take_replies();
    EXPECT_EQ(lines.front(), "id name=Parlor version=1.2");
    EXPECT_THAT(lines, Contains("param name=threads value=1 type=int min=1 max=64"));
    EXPECT_EQ(lines.back(), "wait");
    client.send({"", "set-param name=variant value=normal", "init", "sing", "level mood=good",
                 "stop", "ponder-hit", "new-game", "ping"});
    EXPECT_THAT(client.take_replies(), ElementsAre("ready", "pong"));
}

TEST(Hub, SearchesToADepthOrANumberOfNodesAndNewGameForgets) {
    HubClient client;
    const auto nodes_after = [&](const std::string& command) {
        client.send({command, "go think"});
        const HubMessage done = client.next("done");
        EXPECT_THAT(client.last_info().value("pv"),
                    StartsWith(done.value("move") + ' ' + done.value("ponder")));
        return std::stoi(client.last_info().value("nodes"));
    };
    const int fresh = nodes_after("level depth=6");
    EXPECT_EQ(client.last_info().value("depth"), "6");
    EXPECT_LT(nodes_after("pos pos=" + start_position()), fresh);
    client.send({"new-game"});
    const int after_new_game = nodes_after("");
    EXPECT_LT(nodes_after(""), after_new_game);
    EXPECT_EQ(nodes_after("new-game"), after_new_game);
    EXPECT_NEAR(nodes_after("level nodes=20000"), 20'000, 100);
    client.send({"level depth=2"});
    nodes_after("level time=9999 inc=5");
    EXPECT_EQ(client.last_info().value("depth"), "2");
}

TEST(Hub, PlaysBothSidesOfAGameOnAClock) {
    HubClient client;
    client.send({"set-param name=threads value=2"});
    std::string moves;
    for (int ply = 0; ply < 12; ++ply) {
        client.send({fmt::format("pos pos={} moves=\"{}\"", start_position(), moves),
                     ply % 2 == 0 ? "level time=0.01" : "level move-time=0.001", "go think"});
        moves += client.next("done").value("move") + ' ';
    }
    EXPECT_EQ(words(moves).size(), 12U);
    EXPECT_EQ(error_of([&] { return read_hub_match(start_position(), moves); }), "(accepted)");
}

TEST(Hub, AnswersPingDuringASearchAndStopWithOneMove) {
    HubClient client;
    for (const char* const go : {"go analyze", "go ponder", "go think"}) {
        client.send({"level infinite", go});
        client.next("info");
        client.send({"ping", "go think"});
        EXPECT_THAT(client.take_replies(), ElementsAre("pong", HasSubstr("send stop first")));
        client.send({"stop", "stop"});
        EXPECT_THAT(client.take_replies(), ElementsAre(StartsWith("done move=3")));
    }
}

TEST(Hub, StartsTheClockOnlyAtPonderHit) {
    HubClient client;
    client.send({"level move-time=0.001", "go ponder"});
    // A millisecond would never reach this many nodes.
    while (std::stoi(client.next("info").value("nodes")) < 30'000) {
    }
    EXPECT_THAT(client.take_replies(), IsEmpty());
    client.send({"ponder-hit"});
    EXPECT_THAT(client.next("done").value("move"), StartsWith("3"));
}

TEST(Hub, NamesWhatIsWrongAndNeverLeavesAClientWaiting) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"set-param name=variant value=frisian", "only variant is normal"},
        {"set-param name=threads value=0", "from 1 to 64"},
        {"set-param name=tables value=1", "true or false"},
        {"set-param name=colour value=red", "no parameter 'colour'"},
        {"set-param name=threads", "needs the argument value"},
        {"level depth=deep", "depth must be"},
        {"level move-time=-1", "move-time must be"},
        {"level inc=1", "needs the argument time"},
        {"pos", "needs the argument pos"},
        {"pos pos=Wee", "has 51 letters"},
        {"pos pos=" + position_with('x', {}), "W or B"},
        {"pos pos=" + position_with('W', {{7, 'z'}}), "square 7 must be"},
        {"pos pos=W" + std::string(50, 'W'), "20"},
        {"pos pos=" + start_position() + " moves=\"32-28 28-23\"", "move 2: '28-23' is not legal"},
    };
    HubClient client;
    for (const auto& [line, cause] : cases) {
        client.send({line});
        EXPECT_THAT(client.take_replies(), ElementsAre(HasSubstr(cause))) << line;
    }
    client.send({"go think", "pos pos=" + position_with('W', {{7, 'b'}}), "go think", "go"});
    EXPECT_THAT(client.take_replies(),
                ElementsAre(HasSubstr("was refused"), "done", HasSubstr("game is over"), "done",
                            HasSubstr("think, ponder or analyze"), "done"));
}

TEST(Hub, EndsAnySearchAtQuitOrAtTheEndOfTheInput) {
    for (const char* const ending : {"", "quit\nping\n"}) {
        std::istringstream input{
            std::string((1U << 20U) + 1, 'x') +
            "\nset-param name=memory value=1\r\nset-param name=tables value=false\ngo analyze\n" +
            ending};
        std::ostringstream output;
        serve_hub("1.2", 0, input, output);
        const std::string text = output.str();
        EXPECT_THAT(text, StartsWith("error message=\"the line is over 1 MB long\"\n"));
        EXPECT_THAT(std::string{split(trimmed(text), '\n').back()}, StartsWith("done move="));
    }
}

}  // namespace parlor::hub_test
