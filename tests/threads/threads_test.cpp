#include <algorithm>
#include <atomic>
#include <sstream>
#include <thread>

#include <SDL.h>
#include <gmock/gmock.h>

#include "app/protocol/server.hpp"
#include "app/session/background_task.hpp"
#include "app/storage/io_queue.hpp"
#include "engine/checkers/game.hpp"
#include "engine/checkers/search/parallel_search.hpp"
#include "engine/core/error.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/play.hpp"
#include "tests/support/shell_driver.hpp"

namespace parlor::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::StartsWith;

TEST(BackgroundTask, DropsTheAnswerOfAJobThatWasReplaced) {
    std::atomic<int> wakes = 0;
    BackgroundTask<int> background{[&] { ++wakes; }};
    background.start([](const std::stop_token& stop) {
        wait_until([&] { return stop.stop_requested(); });
        return 1;
    });
    EXPECT_FALSE(background.take());
    background.start([](const std::stop_token& /*stop*/) { return 2; });
    ASSERT_TRUE(wait_until([&] { return wakes == 2; }));
    EXPECT_EQ(background.take(), 2);
    EXPECT_FALSE(background.is_pending());
}

TEST(IoQueue, RunInOrderReportFailuresAndSkipWhatIsOutOfDate) {
    std::atomic<bool> may_go = false;
    IoQueue io{[] {}};
    io.add("", [&] { return wait_until([&] { return may_go.load(); }) ? "first" : "late"; });
    io.add("file", [] { return "stale"; });
    io.add("", []() -> std::string { throw InputError{"broken"}; });
    io.add("file", [] { return "fresh"; });
    may_go = true;
    io.finish();
    std::vector<std::string> messages;
    for (const IoQueue::Report& report : io.take_reports()) {
        messages.push_back(report.message + (report.is_failure ? "!" : ""));
    }
    EXPECT_THAT(messages, ElementsAre("first", "broken!", "fresh"));
}

// The thread is woken while it is still being asked to stop; see cmake/systems.cmake. A lost
// wake-up shows as a test that never ends.
TEST(IoQueue, ClosesWhileItsThreadIsFallingAsleep) {
    constexpr int queues = 1000;
    std::atomic<int> reports = 0;
    for (int opened = 1; opened <= queues; ++opened) {
        IoQueue io{[&] { ++reports; }};
        io.add("", [] { return "done"; });
        while (reports < opened) {
            std::this_thread::yield();
        }
    }
    EXPECT_EQ(reports, queues);
}

std::vector<std::string> replies_to(const std::string& commands) {
    std::istringstream input{commands};
    std::stringstream output;
    serve_protocol(catalog(), 0, input, output);
    std::vector<std::string> replies;
    for (std::string line; std::getline(output, line);) {
        if (!line.starts_with("info ")) {
            replies.push_back(line);
        }
    }
    return replies;
}

TEST(Server, StopEndsEarlierSearchesOnlyAndHasNoReply) {
    EXPECT_THAT(replies_to("stop\ngo ms=9999999\nstop\nsolve ms=9999999\nstop\ngo depth=6\n"),
                ElementsAre(StartsWith("ok move="), "ok unknown", ::testing::HasSubstr("depth=6")));
}

TEST(Server, GoesOnAfterAHugeLineAndEndsAtQuit) {
    EXPECT_THAT(replies_to("\xEF\xBB\xBFstatus\r\n\n" + std::string((1U << 20U) + 1, 'x') +
                           "\nperft 2\nquit\nstatus\n"),
                ElementsAre("ok turn=black", "error the line is over 1 MB long", "ok 49", "ok"));
}

// The calling thread is held after its first pass, so only the others can search any deeper.
TEST(Search, ThreadsShareATable) {
    using namespace checkers;
    constexpr int deep = 6;
    const Root root = Root::of(match_of(game()));
    const RouteList routes = legal_routes(root.position);
    ThreadState mind;
    SearchTable table{1U << 16U};
    const auto has_deep_entry = [&](const Route& route) {
        const auto entry = table.find(root.position.after(route).hash());
        return entry && entry->depth >= deep;
    };
    std::stop_source stop;
    Request request{.limits = {.threads = 3}};
    std::optional<Decision> first_pass;
    request.on_progress = [&](const Decision& pass) {
        if (!first_pass) {
            first_pass = pass;
            EXPECT_TRUE(wait_until([&] { return std::ranges::any_of(routes, has_deep_entry); }));
            stop.request_stop();
        }
    };
    Budget budget{request.limits, stop.get_token()};
    const Decision decision = parallel_search(root, routes, mind, table, budget, request);
    ASSERT_TRUE(first_pass);
    EXPECT_LT(budget.nodes(), 2000U) << "the calling thread could have filled the table itself";
    EXPECT_GT(decision.nodes, budget.nodes());
}

TEST(Search, EveryGameGivesALegalMoveWhenAskedForThreads) {
    for (const CatalogEntry& entry : catalog()) {
        Match match = match_of(entry.game());
        while (match.state().turn().by_chance) {
            match.play(match.state().legal_moves().back());
        }
        const Request request{.limits = {.nodes = 20'000, .threads = 3}};
        EXPECT_TRUE(
            match.state().is_legal(entry.player(main_player).make()->choose(match, request).move));
    }
}

TEST(Shell, ANewGameOrAQuitCancelsTheComputer) {
    const ComputerSeat strongest{"computer", max_level};
    ShellDriver driver{launch_of("checkers", {.seats = {strongest, {}}})};
    driver.click_each({"new_game", "with_friends", "start"});
    driver.pass(Seconds{5});
    EXPECT_EQ(driver.match().length(), 0U);
    EXPECT_TRUE(driver.session().awaits_person());

    driver.restart(launch_of("checkers", {.seats = {strongest, strongest}}));
    driver.press(SDLK_q);
    EXPECT_TRUE(driver.shell().has_quit());
}

TEST(Shell, ComputersPlayAGameOutAndItIsKept) {
    ShellDriver driver{
        launch_of("checkers", {.seats = {ComputerSeat{"computer", 3}, ComputerSeat{"random"}}})};
    ASSERT_TRUE(driver.settle());
    const std::size_t length = driver.match().length();
    driver.restart();
    EXPECT_EQ(driver.match().length(), length);
    EXPECT_EQ(driver.match().outcome().value().winner, Seat::First);
}

}  // namespace
}  // namespace parlor::testing
