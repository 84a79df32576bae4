#include <gtest/gtest.h>

#include "engine/ludo/move_text.hpp"
#include "engine/ludo/players.hpp"
#include "engine/ludo/state.hpp"
#include "render/views/ludo/geometry.hpp"
#include "tests/end_to_end/real_window.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::ludo {
namespace {

TEST(LudoWindow, AWholeGameByClicks) {
    testing::RealWindow window{{"ludo", "--board-only", "--players", "2", "--level", "1", "--seed",
                                "3", "--speed", "instant"}};
    Record record = window.saved();
    const render::views::ludo::Geometry geometry{{.match = record.match,
                                                  .theme = themes().front(),
                                                  .area = {0, 0, 800, 800},
                                                  .is_borderless = true}};

    while (!record.match.outcome()) {
        const Position position = position_of(record.match.state());
        const std::size_t ply = record.match.ply();
        if (position.must_roll()) {
            window.click(geometry.die(PlayerColor::Green).centre());
            record = window.wait_for_turn(ply + 1);
            continue;
        }
        const Move move = HeuristicPlayer{}.choose(record.match, {}).move;
        window.click(geometry.arrange(position)[PlayerColor::Green][piece_of(move)].centre);
        record = window.wait_for_turn(ply + 1);
        ASSERT_EQ(record.match.move_at(ply), move);
    }
    EXPECT_EQ(record.match.outcome()->reason, "Green has all four pieces in the goal.");

    window.press("q");
    EXPECT_EQ(window.program().exit_code(), 0);
    EXPECT_EQ(window.program().errors(), "");
}

}  // namespace
}  // namespace parlor::ludo
