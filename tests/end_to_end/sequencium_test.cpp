#include <gtest/gtest.h>

#include "engine/sequencium/state.hpp"
#include "tests/end_to_end/real_window.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::sequencium {
namespace {

/// With --board-only, a cell of a 4x4 grid is 200 pixels.
Point middle_of(Cell cell) {
    return {real(cell.x * 200 + 100), real(cell.y * 200 + 100)};
}

TEST(SequenciumWindow, AWholeGameByClicks) {
    testing::RealWindow window{{"sequencium", "--size", "4", "--turns", "double", "--board-only",
                                "--level", "1", "--seed", "3", "--speed", "fast"}};
    const auto adviser = find_game(catalog(), "sequencium").player(main_player).make();
    constexpr int right_button = 3;
    bool wrote_lower_value = false;

    Record record = window.saved();
    while (!record.match.outcome()) {
        Entry entry = to_entry(adviser->choose(record.match, {.limits = {.level = 7}}).move);
        const Entry lower{entry.cell, entry.value - 1};
        if (!wrote_lower_value && position_of(record.match.state()).allows(lower)) {
            window.click(middle_of(entry.cell), right_button);
            entry = lower;
            wrote_lower_value = true;
        }
        window.click(middle_of(entry.cell));
        const std::size_t ply = record.match.ply();
        record = window.wait_for_turn(ply + 1);
        ASSERT_EQ(record.match.move_at(ply), to_move(entry));
    }
    EXPECT_TRUE(wrote_lower_value);
    EXPECT_EQ(record.match.outcome()->winner, red);

    window.press("q");
    EXPECT_EQ(window.program().exit_code(), 0);
    EXPECT_EQ(window.program().errors(), "");
}

}  // namespace
}  // namespace parlor::sequencium
