// The real window under other keyboard layouts, pressed by the keys' places.

#include <gtest/gtest.h>

#include "tests/end_to_end/real_window.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::testing::keyboard_test {

/// X's numbers for the keys that are Q, 6 and / on a US keyboard.
const std::string q_key = "24";
const std::string six_key = "15";
const std::string slash_key = "61";

TEST(Layouts, QuitWithQInGreekAndHebrew) {
    for (const std::string layout : {"gr", "il"}) {
        RealWindow window{{"checkers"}};
        window.use_layout(layout);
        window.press(q_key);
        EXPECT_EQ(window.program().exit_code(), 0) << layout << window.program().errors();
    }
}

TEST(Layouts, LowerAValueOnceWithTheirOwnMinus) {
    for (const auto& [layout, minus] : {std::pair{"de", slash_key}, std::pair{"fr", six_key}}) {
        const RealWindow window{
            {"sequencium", "--seats", "human,human", "--position", "r1r2r3./..../..../...b1:red"}};
        window.use_layout(layout);
        for (const std::string key : {"KP_Down", "KP_Down", "KP_Left", minus.c_str(), "Return"}) {
            window.press(key);
        }
        const Match match = window.wait_for_turn(1).match;
        EXPECT_EQ(match.state_at(0)->move_text(match.move_at(0)), "1,1,3") << layout;
    }
}

}  // namespace parlor::testing::keyboard_test
