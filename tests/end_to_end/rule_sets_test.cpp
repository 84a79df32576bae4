#include <gmock/gmock.h>

#include "engine/draughts/state.hpp"
#include "tests/end_to_end/real_window.hpp"
#include "tests/support/draughts_clicks.hpp"
#include "tests/support/play.hpp"

namespace parlor::checkers::rule_sets_window_test {

using testing::RealWindow;

bool is_flying_capture(const Position& position, const Route& route) {
    const Path path = path_of(position, route);
    const Rules& rules = position.rules();
    return position.kings.contains(route.from) && route.captured.size() > 1 &&
           std::abs(rules.cell_of(path[1]).x - rules.cell_of(path[0]).x) > 2;
}

bool crowns_in_mid_capture(const Position& /*position*/, const Route& route) {
    return route.form == Route::Form::EndsCrowned;
}

using MoveTest = bool (*)(const Position&, const Route&);

/// The first seeded random game that is short, is won, and has a move of each kind. It depends on
/// the rules alone.
Match short_game_with(const std::string& rules, std::size_t most_plies,
                      const std::vector<MoveTest>& wanted) {
    for (std::uint64_t seed = 1; seed < 2'000; ++seed) {
        Random random{seed};
        Match match = testing::match_of(catalog().front().game(), "", "", {{"rules", rules}});
        std::vector<MoveTest> missing = wanted;
        while (!match.outcome() && match.ply() < most_plies) {
            const Move move = random.pick(match.state().legal_moves());
            std::erase_if(missing, [&](MoveTest is_of_kind) {
                return is_of_kind(position_of(match.state()), to_route(move));
            });
            match.play(move);
        }
        if (missing.empty() && match.state().outcome()) {
            return match;
        }
    }
    throw std::runtime_error{"no random game has those moves"};
}

/// Clicks both sides' moves in a window that is all board.
void expect_played_by_clicks(RealWindow& window, const Match& game) {
    for (std::size_t ply = 0; ply < game.ply(); ++ply) {
        const Position& position = position_of(*game.state_at(ply));
        const float side = 800 / real(position.geometry().width());
        for (const Square square : testing::clicks_for(position, to_route(game.move_at(ply)))) {
            const Cell cell = position.rules().cell_of(square);
            window.click(Point{real(cell.x) + 0.5F, real(cell.y) + 0.5F} * side);
        }
        ASSERT_EQ(window.wait_for_turn(ply + 1).match.state().text(),
                  game.state_at(ply + 1)->text());
    }
    EXPECT_TRUE(window.saved().match.outcome() == game.outcome());
    window.press("q");
    EXPECT_EQ(window.program().exit_code(), 0);
    EXPECT_EQ(window.program().errors(), "");
}

TEST(RuleSetsWindow, AnInternationalGameWithAFlyingKing) {
    const Match game = short_game_with("international", 70, {is_flying_capture});
    RealWindow window{{"checkers", "--rules", "international", "--seats", "human,human",
                       "--board-only", "--speed", "instant"}};
    expect_played_by_clicks(window, game);
}

TEST(RuleSetsWindow, ARussianGameFromNewGameWithACrowningInMidCapture) {
    const Match game = short_game_with("russian", 40, {is_flying_capture, crowns_in_mid_capture});
    RealWindow window{{"checkers", "--seats", "human,human", "--board-only", "--speed", "instant"}};
    for (const char* const key :
         {"n", "Return", "Tab", "Tab", "Return", "Down", "Return", "Return"}) {
        window.press(key);
    }
    expect_played_by_clicks(window, game);
}

}  // namespace parlor::checkers::rule_sets_window_test
