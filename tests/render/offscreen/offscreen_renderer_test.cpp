#include "render/offscreen/offscreen_renderer.hpp"

#include <gtest/gtest.h>

#include "engine/sequencium/game.hpp"
#include "render/views/sequencium/view.hpp"
#include "tests/support/play.hpp"

namespace parlor::render {
namespace {

TEST(OffscreenRenderer, FitsThePictureToTheBoardInWholeSteps) {
    const Match match = testing::match_of(sequencium::game(), "", "", {{"size", "8x4"}});
    const auto renderer =
        OffscreenRenderer::fitted_to(views::sequencium::make_view(), match, 205, 10);
    EXPECT_EQ(renderer.picture().width(), 200);
    EXPECT_EQ(renderer.picture().height(), 110);
}

TEST(OffscreenRenderer, DrawsAMoveInProgressAndThenAtRest) {
    const Match match = testing::match_of(sequencium::game(), "", "1,1");
    auto renderer = OffscreenRenderer::fitted_to(views::sequencium::make_view(), match, 120);
    const Image at_rest = renderer.draw(match);
    const Seconds length = renderer.animate_last_move(match);
    EXPECT_FALSE(renderer.draw(match, length / 4) == at_rest);
    EXPECT_TRUE(renderer.draw(match) == at_rest);
}

}  // namespace
}  // namespace parlor::render
