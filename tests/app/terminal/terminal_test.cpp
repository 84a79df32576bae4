#include <sstream>

#include <gmock/gmock.h>

#include "app/console/progress_line.hpp"
#include "app/storage/record_file.hpp"
#include "app/terminal/terminal_game.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::terminal_test {

using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;

struct Sitting {
    std::string game = "queen";
    Setup setup{.level = max_level, .seed = 1};
    std::optional<std::filesystem::path> save_path{};
    TerminalColors ink{};
    bool is_interactive = false;

    [[nodiscard]] std::string transcript(const std::string& typed) const {
        std::istringstream input{typed};
        std::ostringstream output;
        SaveFile file{save_path.value_or("")};
        play_in_terminal(new_record(find_game(catalog(), game), setup), save_path ? &file : nullptr,
                         {&input, &output, ink, is_interactive});
        return output.str();
    }
};

TEST(Terminal, NamesTheRuleSetAndCountsDownToADraw) {
    const Sitting sitting{.game = "checkers",
                          .setup = {.options = {{"rules", "russian"}},
                                    .position = "W:WKc1,Ke1:BKa7",
                                    .seats = std::vector<Occupant>(2)}};
    const std::string transcript = sitting.transcript("c1-d2\na7-b8\n");
    EXPECT_THAT(transcript, ::testing::StartsWith("Russian draughts\nWhite: Person\n"));
    EXPECT_THAT(transcript,
                HasSubstr("Draw in 4 moves. The limit for this ending is 5 moves each.\n"
                          "White to move>"));
}

TEST(Terminal, PlaysAWholeGame) {
    const Sitting sitting{.setup = {.options = {{"size", "3"}}, .level = max_level}};
    EXPECT_EQ(sitting.transcript("(2, 1)\n1 0\n0,0\nnever read\n"), R"(Corner the Queen
Player 1: Person
Player 2: Computer, level 10
Type a move, or help.

 2  .  .  .
 1  .  .  .
 0  *  .  .
    0  1  2
Place the queen anywhere but the goal, *. A square is x,y.
Player 1 to move> (2, 1)
Player 1 places the queen 2 across and 1 up (2,1).
Player 2 slides her 1 left (1,1).

 2  .  .  .
 1  +  Q  .
 0  *  +  .
    0  1  2
The queen Q is on 1,1, and can reach each +. The goal is *.
Player 1 to move> 1 0
Player 1 slides her 1 down (1,0).
Player 2 corners the queen (0,0).

 2  .  .  .
 1  .  .  .
 0  Q  .  .
    0  1  2
The queen is on the goal.
Game Over! Player 2 wins! The queen is in the corner.
)");
}

TEST(Terminal, GivesTheReasonAndAsksAgain) {
    EXPECT_THAT(Sitting{}.transcript("0,0\n\nundo\nwhat"),
                EndsWith("0,0 is not legal. The queen cannot start on the goal.\n"
                         "Player 1 to move> \n"
                         "Player 1 to move> undo\nThere is nothing to undo.\n"
                         "Player 1 to move> what\n"
                         "'what' is not a square; write x,y, such as 1,2.\n"
                         "Player 1 to move> \n"));
}

TEST(Terminal, HintsListsAndHelps) {
    const std::string transcript = Sitting{}.transcript("4,7\nHINT\r\nmoves\nhelp\nquit\n3,5");
    EXPECT_THAT(transcript,
                HasSubstr("Hint: slide her 1 diagonally (3,5)\nIt leaves her on a cold"));
    EXPECT_THAT(transcript, HasSubstr("moves\n3,6  2,6  1,6  0,6  4,5 "));
    EXPECT_THAT(transcript, HasSubstr("such as 3,6"));
    EXPECT_THAT(transcript, EndsWith("> quit\n"));
}

TEST(Terminal, SavesAfterEveryChange) {
    const testing::TemporaryFolder folder;
    const Sitting sitting{.game = "checkers", .setup = {.seed = 1}, .save_path = folder / "a.json"};
    EXPECT_THAT(sitting.transcript("11 15\nundo\n9-13\nu\nredo"),
                HasSubstr("Black moves 11 to 15 (11-15)."));
    const Match match = load_record(folder / "a.json", catalog()).match;
    EXPECT_EQ(match.ply(), 2U);
    EXPECT_EQ(match.state_at(0)->move_text(match.move_at(0)), "9-13");

    const Sitting nowhere{.save_path = folder / "a.json/b.json"};
    EXPECT_THAT(testing::error_of([&] { return nowhere.transcript(""); }), HasSubstr("b.json"));
}

TEST(Terminal, TellsLudoInWordsWithNamesAsText) {
    const Sitting sitting{.game = "ludo",
                          .setup = {.position = "green=2,0,0,0 blue=32,0,0,0 die=4",
                                    .seats = {PersonSeat{"Ann"}, PersonSeat{"Bob\x1b[2J"}}}};
    EXPECT_THAT(sitting.transcript("p0"),
                AllOf(HasSubstr("Ann rolls 4 and sends Bob"),
                      HasSubstr(" home (p0, from 2 to 6).\n"), Not(HasSubstr("\x1b"))));
}

TEST(Terminal, APersonMayUndoALostGame) {
    EXPECT_THAT(Sitting{.is_interactive = true}.transcript("4,4\nundo\n1,2\n0,0\n\n"),
                HasSubstr("Player 1 wins!"));
}

TEST(Terminal, ComputersPlayEveryGameOutInColourOrNot) {
    for (const CatalogEntry& entry : catalog()) {
        Sitting sitting{.game = entry.info().name};
        sitting.setup.seats.assign(new_record(entry, {}).seats.size(), ComputerSeat{"random"});
        EXPECT_THAT(sitting.transcript(""), AllOf(HasSubstr("Game Over!"), Not(HasSubstr("\x1b"))));
        sitting.ink = TerminalColors{std::vector<Color>(max_seats, {0, 0, 1})};
        EXPECT_THAT(sitting.transcript(""), HasSubstr("\x1b[1;38;5;231;48;5;21m"));
    }
}

TEST(ProgressBar, FillsFromTheLeft) {
    EXPECT_EQ(progress_bar(0.1), "[###...........................]");
    EXPECT_EQ(progress_bar(1), "[" + std::string(30, '#') + "]");
}

}  // namespace parlor::terminal_test
