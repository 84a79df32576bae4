#include "app/session/draw_warning.hpp"

#include <gtest/gtest.h>

#include "app/catalog/catalog.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/play.hpp"

namespace parlor::testing {
namespace {

TEST(DrawWarnings, ComeTenMovesBeforeTheLimitAndGoWithProgress) {
    Match match =
        match_of(catalog().front().game(), "W:WKa1,h2,g1:BKb8,a7,b6",
                 "a1-b2 b8-c7 b2-c1 c7-d8 c1-d2 d8-e7 d2-e1 e7-f8 e1-f2", {{"rules", "russian"}});
    EXPECT_FALSE(DrawWarning::of(match));
    match.play("f8-h6");
    const DrawWarning warning = DrawWarning::of(match).value();
    EXPECT_EQ(warning.headline, "Draw in 10 moves");
    EXPECT_EQ(warning.explanation,
              "The limit: 15 moves each without a capture or a move by a man.");
    match.play("h2-g3");
    EXPECT_FALSE(DrawWarning::of(match));
}

}  // namespace
}  // namespace parlor::testing
