#include <gmock/gmock.h>

#include "engine/ludo/game.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/play.hpp"

namespace parlor::ludo {
namespace {

using ::testing::HasSubstr;

TEST(LudoText, WritesWhatItReads) {
    for (const char* const text :
         {"rules=danish finish=first yellow=0,0,0,0 red=1,5,52,57 turn=yellow tries=2",
          "rules=ludopy-1.3 finish=first green=0,0,0,0 red=0,0,0,0 turn=red round=1 tries=4 die=6",
          "rules=ludopy-1.5 finish=all green=57,57,57,57 blue=1,2,3,4 red=57,57,57,57 turn=red "
          "finished=red,green"}) {
        EXPECT_EQ(testing::match_of(game(), text).state().text(), text);
    }
}

TEST(LudoText, TakesWhatIsLeftOutFromTheOptions) {
    const Match match =
        testing::match_of(game(), "RED=0,0,0,0  Blue=3,0,0,0", "", {{"finish", "all"}});
    EXPECT_EQ(match.state().text(), "rules=danish finish=all blue=3,0,0,0 red=0,0,0,0 turn=blue");
    EXPECT_EQ(match.state().options().at("players"), "2");
}

TEST(LudoText, NamesTheErrorInAPosition) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"", "two colours or more"},
        {"green", "words such as"},
        {"pink=0,0,0,0", "no field 'pink'"},
        {"blue=0,0,0,0", "gives blue twice"},
        {"green=0,0,0", "places of 4 pieces"},
        {"green=0,0,58,0", "green's piece 2 must be a whole number from 0 to 57"},
        {"green=29,0,0,0", "green's 29 and blue's 3 are the same square"},
        {"green=0,0,0,0 rules=swedish", "danish, classic, indian, ludopy-1.3 or ludopy-1.5"},
        {"red=0,0,0,0 rules=ludopy-1.5", "green always plays"},
        {"green=0,0,0,0 turn=red", "turn must be green or blue"},
        {"green=0,0,0,0 die=3", "green has no move with a 3"},
        {"green=0,0,0,0 die=7", "from 1 to 6"},
        {"green=0,0,0,0 tries=4", "from 1 to 3"},
        {"green=0,0,0,0 finished=green", "outside the goal"},
        {"green=57,57,57,57 red=0,0,0,0 finish=all", "it has finished"},
    };
    for (const auto& fault : faults) {
        const std::string text = "blue=3,0,0,0 " + fault.first;
        EXPECT_THAT(testing::error_of([&] { return testing::match_of(game(), text); }),
                    HasSubstr(fault.second));
    }
}

TEST(LudoText, ReadsMovesAsPeopleTypeThemAndSaysWhyNot) {
    const Match match = testing::match_of(game(), "green=0,57,8,0 blue=0,0,0,0 die=3");
    for (const char* const typed : {"p2", "P2", "2", " p 2 "}) {
        EXPECT_EQ(match.state().move_text(match.state().read_move(typed)), "p2");
    }
    const auto refusal = [](const Match& in, std::string_view typed) {
        return testing::error_of([&] { return in.state().read_move(typed); });
    };
    EXPECT_EQ(refusal(match, "p0"), "piece 0 needs a six to leave home");
    EXPECT_EQ(refusal(match, "p1"), "piece 1 is already in the goal");
    EXPECT_THAT(refusal(match, "p4"), HasSubstr("p0 to p3"));
    EXPECT_THAT(refusal(match, "d3"), HasSubstr("has rolled a 3"));
    EXPECT_THAT(refusal(testing::match_of(game()), "p1"), HasSubstr("Green must roll"));
    EXPECT_THAT(refusal(testing::match_of(game()), "d7"), HasSubstr("d1 to d6"));
}

TEST(LudoDiagram, ShowsPiecesStacksAndMoves) {
    const Diagram diagram =
        testing::match_of(game(), "green=1,1,2,0 blue=30,0,0,0 die=2").state().diagram();
    EXPECT_EQ((diagram.tiles[{6, 13}].text), "Gx2");
    EXPECT_EQ((diagram.tiles[{6, 12}].text), "G2 ");
    EXPECT_EQ((diagram.tiles[{6, 10}].piece), Seat::Second);
    EXPECT_EQ((diagram.tiles[{6, 9}].text), " * ");
    EXPECT_THAT(diagram.notes, ::testing::Contains("  p2  2 -> 4: hits Blue"));
}

}  // namespace
}  // namespace parlor::ludo
