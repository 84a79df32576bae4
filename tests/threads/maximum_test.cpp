#include <atomic>

#include <gmock/gmock.h>

#include "app/catalog/catalog.hpp"
#include "app/players/maximum_player.hpp"
#include "app/protocol/interpreter.hpp"
#include "app/session/game_controller.hpp"
#include "engine/checkers/game.hpp"
#include "render/views/checkers/presentation.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/play.hpp"
#include "tests/support/wait.hpp"

namespace parlor::maximum_test {

using std::chrono::seconds;
using testing::wait_until;

/// Makes the first legal move. Each of its passes claims a second, and takes no time. It ponders
/// until it is stopped.
class ScriptedSearcher final : public Player {
public:
    struct Log {
        std::atomic<int> alive = 0;
        std::atomic<int> megabytes = 0;
        std::atomic<int> threads = 0;
        std::atomic<Milliseconds> time_for_move{};
        std::atomic<bool> is_pondering = false;
    };

    static constexpr int pondered_depth = 2;

    static Log& log() {
        static Log shared;
        return shared;
    }

    static std::unique_ptr<Player> make(int megabytes) {
        log().megabytes = megabytes;
        return std::make_unique<ScriptedSearcher>();
    }

    ScriptedSearcher() { ++log().alive; }
    ScriptedSearcher(const ScriptedSearcher&) = delete;
    ScriptedSearcher& operator=(const ScriptedSearcher&) = delete;
    ~ScriptedSearcher() override { --log().alive; }

    Decision choose(const Match& match, const Request& request) override {
        Decision decision{match.state().nth_move(0)};
        const Milliseconds time = request.limits.time.value();
        log().threads = request.limits.threads;
        if (request.on_progress) {
            log().time_for_move = time;
            while (!request.stop.stop_requested() && decision.elapsed < time) {
                decision.elapsed = seconds{++decision.depth};
                request.on_progress(decision);
            }
        } else if (time > seconds{1}) {
            EXPECT_LE(time, MaximumPlayer::longest_pondering);
            log().is_pondering = true;
            EXPECT_TRUE(wait_until([&] { return request.stop.stop_requested(); }));
            log().is_pondering = false;
            decision.depth = pondered_depth;
            decision.elapsed = time;
        }
        return decision;
    }
};

const CatalogEntry& scripted_entry() {
    static const CatalogEntry entry{checkers::game(), views::checkers::presentation(),
                                    checkers::players(), ScriptedSearcher::make};
    return entry;
}

bool begins_to_ponder() {
    return wait_until([] { return ScriptedSearcher::log().is_pondering.load(); });
}

/// The computer moves first.
struct MaximumGame final : GameObserver {
    explicit MaximumGame(Record record) : game{std::move(record), *this} {}

    static Record against(const Occupant& other, std::optional<std::string> position = {}) {
        return new_record(scripted_entry(),
                          {.position = std::move(position),
                           .seats = {ComputerSeat{.level = maximum_level}, other}});
    }

    void move_played() override {}
    void game_changed() override {}
    void hint_found(Move /*move*/) override {}
    void draw_offered(Seat /*seat*/) override {}
    void draw_declined(Seat /*seat*/) override {}

    /// Returns the depth of its search.
    int let_computer_move(const Resources& resources = {1, 1}) {
        game.start_search(resources);
        game.wait();
        game.play_found_move();
        return game.last_decision().value().depth;
    }
    void play_nth(std::uint64_t index) { game.play(game.session().state().nth_move(index)); }
    [[nodiscard]] bool is_pondering() const { return game.session().maximum()->is_pondering(); }

    GameController game;
};

TEST(Maximum, AnswersSoonerWhereItGuessedThePersonsMove) {
    MaximumGame played{MaximumGame::against(PersonSeat{})};
    const int usual_depth = played.let_computer_move();
    EXPECT_EQ(usual_depth, 3);
    ASSERT_TRUE(begins_to_ponder());
    played.play_nth(0);
    EXPECT_FALSE(played.is_pondering());
    EXPECT_EQ(played.let_computer_move(), ScriptedSearcher::pondered_depth);
    ASSERT_TRUE(begins_to_ponder());
    played.play_nth(1);
    EXPECT_EQ(played.let_computer_move(), usual_depth);
}

TEST(Maximum, StopsAndFreesItsMemoryWhenTheGameIsTakenBackLeftOrEnded) {
    for (const auto change : {&GameController::undo, &GameController::suspend,
                              &GameController::resign, &GameController::accept_draw}) {
        MaximumGame played{MaximumGame::against(PersonSeat{})};
        played.let_computer_move();
        played.play_nth(0);
        played.let_computer_move();
        ASSERT_TRUE(begins_to_ponder());
        (played.game.*change)();
        EXPECT_FALSE(played.is_pondering());
        EXPECT_EQ(ScriptedSearcher::log().alive, 0);
    }
    MaximumGame won{MaximumGame::against(PersonSeat{}, "B:W18:B14")};
    won.let_computer_move();
    EXPECT_FALSE(won.is_pondering());
    EXPECT_EQ(ScriptedSearcher::log().alive, 0);
}

TEST(Maximum, PondersPastAForcedAnswer) {
    MaximumPlayer player{ScriptedSearcher::make};
    // Both sides must take, and then White is guessed to make its first move.
    Match match = testing::match_of(checkers::game(), "W:W18,32:B1,5,14");
    player.start_pondering(match);
    ASSERT_TRUE(begins_to_ponder());
    match.play("18x9");
    match.play("5x14");
    match.play(match.state().nth_move(0));
    EXPECT_EQ(player.choose(match, {}).depth, ScriptedSearcher::pondered_depth);
}

TEST(Maximum, NeverPondersOnAnotherComputersTime) {
    MaximumGame played{MaximumGame::against(ComputerSeat{})};
    played.let_computer_move();
    EXPECT_FALSE(played.is_pondering());
}

TEST(Maximum, HeedsItsOwnClockAndWhatThePersonAllows) {
    Record record = MaximumGame::against(PersonSeat{});
    record.clocks = Clocks{{seconds{300}, seconds{2}}, {seconds{30}, seconds{300}}};
    MaximumGame played{record};
    played.let_computer_move({.cores = 1, .megabytes = 32});
    const ScriptedSearcher::Log& log = ScriptedSearcher::log();
    EXPECT_EQ(log.time_for_move.load(), MoveTime::on(ClockReading{seconds{30}, seconds{2}}).most);
    EXPECT_EQ(log.megabytes, 32);
    EXPECT_EQ(log.threads, 1);
    played.play_nth(0);
    played.let_computer_move({.cores = 0, .megabytes = 1 << 20});
    EXPECT_EQ(log.megabytes, Resources::most_megabytes());
    EXPECT_EQ(log.threads, Resources::most_cores());
}

TEST(Maximum, PondersInTheProtocolOnlyOnRequestAndUntilSomethingElseIsAsked) {
    Interpreter interpreter{{&scripted_entry(), 1}, 0, [](const std::string& /*info*/) {}};
    const std::atomic<bool>& is_pondering = ScriptedSearcher::log().is_pondering;
    for (const char* const command :
         {"undo", "new checkers", "go level=1", "go level=max", "position B:W32:B1"}) {
        const std::string reply = interpreter.reply_to("go level=max ponder=on");
        ASSERT_TRUE(begins_to_ponder()) << reply;
        EXPECT_EQ(interpreter.reply_to("play " + std::string{words(reply, "=").at(2)}), "ok");
        EXPECT_TRUE(is_pondering);
        EXPECT_THAT(interpreter.reply_to(command), ::testing::StartsWith("ok"));
        EXPECT_FALSE(is_pondering) << command;
    }
    std::stop_source stop;
    EXPECT_EQ(interpreter.reply_to("new checkers"), "ok");
    EXPECT_THAT(interpreter.reply_to("go level=max ponder=on", stop.get_token()),
                ::testing::StartsWith("ok"));
    ASSERT_TRUE(begins_to_ponder());
    stop.request_stop();
    EXPECT_TRUE(wait_until([&] { return !is_pondering; }));
}

TEST(Maximum, TheRealSearchKeepsItsTableAndCanBeStopped) {
    MaximumPlayer player{catalog().front().maximum_factory(), {.cores = 1, .megabytes = 4}};
    Match match = testing::match_of(checkers::game(), "", "", {{"rules", "russian"}});
    const Request request{.limits = {.depth = 9, .use_tables = false}};
    const Decision first = player.choose(match, request);
    EXPECT_LT(player.choose(match, request).nodes, first.nodes);
    player.forget();
    EXPECT_EQ(player.choose(match, request).nodes, first.nodes);

    player.allow({.cores = 2, .megabytes = 4});
    match.play(first.move);
    player.start_pondering(match, request);
    EXPECT_TRUE(player.is_pondering());
    match.play(match.state().nth_move(0));
    EXPECT_TRUE(
        match.state().is_legal(player.choose_on_clock(match, request, ClockReading{}).move));
    EXPECT_FALSE(player.is_pondering());
}

}  // namespace parlor::maximum_test
