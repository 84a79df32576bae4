#include <sstream>

#include <gmock/gmock.h>

#include "app/protocol/interpreter.hpp"
#include "app/terminal/terminal_game.hpp"
#include "tests/conformance/example/view.hpp"
#include "tests/conformance/suite.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/shell_driver.hpp"

namespace parlor::noughts {
namespace {

/// The one line that would go in app/catalog/catalog.cpp.
const CatalogEntry& entry() {
    static const CatalogEntry line{noughts::game(), noughts::presentation(), {}};
    return line;
}

TEST(ExampleGame, Conforms) {
    testing::expect_rules_conform(entry());
    testing::expect_players_conform(entry());
    testing::expect_view_conforms(entry());
}

TEST(ExampleGame, SpeaksTheProtocolAndGetsAComputerPlayer) {
    Interpreter engine{{&entry(), 1}, 1, [](const std::string& /*info*/) {}};
    EXPECT_EQ(engine.reply_to("new noughts"), "ok");
    EXPECT_EQ(engine.reply_to("play 1 5 2"), "ok");
    EXPECT_THAT(engine.reply_to("go level=7"), ::testing::StartsWith("ok move=3 "));
}

TEST(ExampleGame, PlaysInTheTerminal) {
    std::istringstream input{"1\n1\n4\n2\n5\n3\n"};
    std::ostringstream output;
    play_in_terminal(new_record(entry(), {.seats = testing::people()}), {}, {&input, &output});
    EXPECT_THAT(output.str(), ::testing::HasSubstr("Square 1 is taken."));
    EXPECT_THAT(output.str(), ::testing::HasSubstr("X wins!"));
}

TEST(ExampleGame, PlaysInTheWindowAndIsResumed) {
    testing::ShellDriver driver{{.record = new_record(entry(), {.seed = 1})}, {&entry(), 1}};
    const Image empty = driver.draw();
    driver.click(driver.board().scene().area.centre());
    ASSERT_TRUE(driver.settle());
    const std::string position = driver.match().state().text();
    EXPECT_EQ(driver.match().ply(), 2U);
    EXPECT_EQ(position[4], 'x');
    EXPECT_FALSE(driver.draw() == empty);

    driver.restart();
    EXPECT_EQ(driver.match().state().text(), position);
    driver.press(SDLK_u);
    EXPECT_EQ(driver.match().state().text(), empty_board);
}

}  // namespace
}  // namespace parlor::noughts
