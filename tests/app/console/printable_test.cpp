#include "app/console/printable.hpp"

#include <gtest/gtest.h>

#include "app/storage/json.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::printable_test {

TEST(Printable, ShowsControlsAndStrayBytesAsText) {
    EXPECT_EQ(printable("\x1b]0;title\a\r\n"), R"(\x1b]0;title\x07\x0d\x0a)");
    EXPECT_EQ(printable({"a\0b", 3}), R"(a\x00b)");
    EXPECT_EQ(printable("\x7f\xc2\x9b"), R"(\u007f\u009b)");
    EXPECT_EQ(printable("\xe2\x80\xa8\xe2\x80\x8f"), R"(\u2028\u200f)");
    // A lone C1 byte, an escape in two bytes, a surrogate, and a character that is cut short.
    EXPECT_EQ(printable("\x9b \xc0\x9b \xed\xa0\x80 \xe2\x82"),
              R"(\x9b \xc0\x9b \xed\xa0\x80 \xe2\x82)");
}

TEST(Printable, LeavesEveryScriptAsItIs) {
    // The bytes of "Л" include 0x9B, which alone would start an escape code.
    const std::string text = "José – Лев, Ντάμα, דמקה, 西洋跳棋 🎲 C:\\games {}";
    EXPECT_EQ(printable(text), text);
}

TEST(Printable, KeepsTheValueOfJson) {
    const Json value{{"name", "\x1b[2J\x7f\xc2\x9b é"}};
    const std::string shown = printable(value.dump());
    EXPECT_NE(shown, value.dump());
    EXPECT_EQ(Json::parse(shown), value);
}

}  // namespace parlor::printable_test
