#include <gmock/gmock.h>

#include "engine/draughts/broken_rule.hpp"
#include "tests/support/draughts.hpp"
#include "tests/support/errors.hpp"

namespace parlor::checkers {
namespace {

using ::testing::HasSubstr;
using testing::match_under;

struct BoardLayout {
    const char* rules;
    /// With the first mover at the bottom.
    const char* first_mover;
    const char* square;
    Cell cell;
};

TEST(DraughtsSquares, LieWhereEachFederationPutsThem) {
    for (const BoardLayout& layout : {BoardLayout{"english", "black", "4", {0, 7}},
                                      {"pool", "black", "4", {0, 7}},
                                      {"international", "white", "46", {0, 9}},
                                      {"international", "white", "1", {1, 0}},
                                      {"russian", "white", "a1", {0, 7}},
                                      {"brazilian", "white", "h8", {7, 0}},
                                      {"czech", "white", "c3", {2, 5}},
                                      {"italian", "white", "1", {0, 0}},
                                      {"italian", "white", "32", {7, 7}},
                                      {"spanish", "white", "1", {7, 7}},
                                      {"spanish", "white", "5", {6, 6}}}) {
        const Rules rules = testing::variant_named(layout.rules).rules();
        SCOPED_TRACE(layout.rules);
        EXPECT_EQ(match_under(layout.rules).state().seat_names().front(), layout.first_mover);
        EXPECT_TRUE(rules.cell_of(rules.read_square(layout.square)) == layout.cell);
        EXPECT_EQ(rules.square_name(rules.square_at(layout.cell).value()), layout.square);
    }
}

TEST(DraughtsMoveText, HasOnlyTheEndsUnlessTheyFitTwoMoves) {
    EXPECT_EQ(testing::moves_text(match_under("international", "W:W32:B28,19").state()), "32x14");
    Match match = match_under("international", "W:W43:B38,28,39,29");
    EXPECT_EQ(testing::moves_text(match.state()), "43x43");
    match = match_under("spanish", "W:W2:B5,6,13,14");
    EXPECT_THAT(
        testing::error_of([&] { match.play("2x18"); }),
        ::testing::AllOf(HasSubstr("ambiguous"), HasSubstr("2x9x18"), HasSubstr("2x11x18")));
}

TEST(DraughtsPositionText, SaysWhyAPositionIsImpossible) {
    const auto error = [](const char* rules, const char* fen) {
        return testing::error_of([&] { return match_under(rules, fen); });
    };
    EXPECT_THAT(error("international", "W:W3:B20"),
                HasSubstr("White man on 3 stands on its crown"));
    EXPECT_THAT(error("international", "W:W30-50:B1"), HasSubstr("a side has at most 20"));
    EXPECT_THAT(error("international", "W:W51:B1"), HasSubstr("1 to 50"));
    EXPECT_THAT(error("russian", "W:Wa2:Bh8"), HasSubstr("a2"));
    EXPECT_THAT(error("spanish", "W:W30:B20"), HasSubstr("White man on 30 stands on its crown"));
}

TEST(DraughtsText, TypedMovesAndTheirErrorsFollowTheRules) {
    const Position russian = Position::initial_under(testing::variant_named("russian"));
    EXPECT_EQ(read_route(russian, "c3d4"), read_route(russian, "c3-d4"));
    EXPECT_THAT([&] { return read_route(russian, "what"); },
                ::testing::ThrowsMessage<InputError>(HasSubstr("as in c3-d4 or d4:f6")));
    const Position large = Position::initial_under(testing::variant_named("international"));
    EXPECT_THAT([&] { return read_route(large, "3228"); },
                ::testing::ThrowsMessage<InputError>(HasSubstr("as in 32-28 or 28x19")));
}

std::string rule_against(const char* rules, const char* fen, const char* from, const char* to) {
    const Position position = read_position_under(testing::variant_named(rules), fen);
    return broken_capture_rule(position, position.rules().read_square(from),
                               position.rules().read_square(to));
}

TEST(DraughtsBrokenRule, IsNamed) {
    EXPECT_EQ(rule_against("brazilian", "W:Wa1,g5:Bb2,b4,f6", "g5", "e7"),
              "You must take the most pieces: 2");
    EXPECT_EQ(rule_against("russian", "W:Wa1,g5:Bb2,b4,f6", "g5", "e7"), "");
    EXPECT_EQ(rule_against("czech", "W:WKa1,g5:Bb2,f6", "g5", "e7"),
              "You must capture with a king");
    EXPECT_EQ(rule_against("czech", "W:We5:Bd4", "e5", "c3"), "A man cannot take backwards");
    EXPECT_EQ(rule_against("italian", "W:W22:BK18", "22", "13"), "A man cannot take a king");
    EXPECT_EQ(rule_against("spanish", "W:W2:BK5,6", "2", "11"), "You must take the most kings: 1");
}

}  // namespace
}  // namespace parlor::checkers
