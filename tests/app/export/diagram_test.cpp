#include "app/export/diagram.hpp"

#include <regex>

#include <gmock/gmock.h>

#include "app/export/conversion.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/shell_driver.hpp"

namespace parlor::diagram_test {

using ::testing::HasSubstr;
using ::testing::Not;

Record two_pieces() {
    return testing::launch_of("checkers", {.position = "B:WK32:B1"}).record.value();
}

/// Of the first disc in an SVG file.
int height_of_first_disc(const std::string& svg) {
    return std::stoi(svg.substr(svg.find("cy=\"") + 4));
}

TEST(Diagrams, ACaptionIsOnlyEverText) {
    const std::string svg =
        diagram_bytes(two_pieces(), "a.svg", 800, {.caption = "<b>Ann & Bob</b>\x01"});
    EXPECT_THAT(svg, HasSubstr(">&lt;b&gt;Ann &amp; Bob&lt;/b&gt;</text>"));
    EXPECT_THAT(svg, Not(HasSubstr("\x01")));
    const DiagramStyle endless{.caption = std::string(longest_caption_bytes + 1, 'a')};
    EXPECT_THAT(
        testing::error_of([&] { return diagram_bytes(two_pieces(), "a.png", 800, endless); }),
        HasSubstr("at most"));
}

TEST(Diagrams, TheBoardCanBeTurnedRound) {
    // The first disc is White's king, which stands at the top unless the board is turned.
    EXPECT_LT(height_of_first_disc(diagram_bytes(two_pieces(), "a.svg", 800)), 100);
    EXPECT_GT(height_of_first_disc(diagram_bytes(two_pieces(), "a.svg", 800, {.is_flipped = true})),
              700);
    EXPECT_NE(diagram_bytes(two_pieces(), "a.png", 200),
              diagram_bytes(two_pieces(), "a.png", 200, {.is_flipped = true}));
}

TEST(Diagrams, EveryGameCanBePrintedWithoutColour) {
    const std::regex not_grey{R"(fill="#(?!(..)\1\1"))"};
    for (const CatalogEntry& entry : catalog()) {
        const Record record = testing::launch_of(entry.info().name).record.value();
        EXPECT_TRUE(std::regex_search(diagram_bytes(record, "a.svg", 400), not_grey));
        EXPECT_FALSE(std::regex_search(diagram_bytes(record, "a.svg", 400, {.is_monochrome = true}),
                                       not_grey));
    }
}

TEST(Diagrams, TheirFlagsAreRefusedForOtherFormats) {
    const Conversion conversion{.output = "a.pdn", .diagram = {.is_flipped = true}};
    EXPECT_THAT(testing::error_of([&] { check_conversion(conversion, catalog()); }),
                HasSubstr("--flip"));
}

}  // namespace parlor::diagram_test
