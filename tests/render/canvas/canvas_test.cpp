#include "render/canvas/canvas.hpp"

#include <gmock/gmock.h>

#include "render/sound/sound.hpp"
#include "render/style/theme.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/patterns.hpp"

namespace parlor {
namespace {

/// The pixels covered, counting partly covered ones in part.
template <Shape Figure>
float painted_area(const Figure& shape) {
    Fonts fonts;
    Image image{100, 100};
    Canvas{image, fonts}.fill(shape, pure_white);
    float area = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            area += real(image.row(y)[x] >> 24U) / 255;
        }
    }
    return area;
}

TEST(Canvas, ShapesCoverTheirTrueAreaAndAreClipped) {
    EXPECT_NEAR(painted_area(Circle{{50.3F, 49.6F}, 30}), pi * 900, 3);
    EXPECT_NEAR(painted_area(Circle{{0, 100}, 30}), pi * 900 / 4, 2);
    EXPECT_NEAR(painted_area(Outline{Circle{{50, 50}, 30}, 5}), pi * (900 - 625), 3);
    EXPECT_NEAR(painted_area(RoundedRect{{10, 10, 60, 40}, 10}), 2400 - (4 - pi) * 100, 3);
    EXPECT_NEAR(painted_area(Polygon{{{10, 10}, {90, 10}, {10, 70}}}), 2400, 4);
    EXPECT_NEAR(painted_area(Stroke{{{20, 20}, {50, 60}}, 10}), 500 + pi * 25, 3);
    EXPECT_EQ(painted_area(Circle{{-500, 900}, 30}), 0);
}

TEST(Rect, ASliceIsNeverLargerThanWhatIsLeftNorNegative) {
    EXPECT_EQ((Rect{0, 0, 10, 4}.cut_top(6).height), 4);
    EXPECT_EQ((Rect{0, 0, 10, -4}.cut_top(6).height), 0);
    EXPECT_EQ((Rect{0, 0, -10, 4}.cut_right(-2).width), 0);
}

TEST(Fonts, FitTextWithoutSplittingACharacter) {
    Fonts fonts;
    const TextStyle style;
    EXPECT_EQ(fonts.shortened("Шашки", style, 500), "Шашки");
    EXPECT_THAT(fonts.shortened("ШШШШШШШШШШ", style, 62), testing::has_pattern("^(Ш)+…$"));
    EXPECT_THAT(fonts.wrapped("one two\nthree", style, fonts.width("three", style) + 2),
                ::testing::ElementsAre("one", "two", "three"));
    EXPECT_EQ(fonts.line("", style).image.width(), 0);
}

TEST(Fonts, ReportEachDrawnTextOnceAndWhole) {
    Fonts fonts;
    std::vector<std::string> drawn;
    fonts.on_text_drawn = [&](std::string_view text) { drawn.emplace_back(text); };
    Image image{40, 100};
    const Canvas canvas{image, fonts};
    canvas.text("too long for its box", canvas.bounds(), {});
    canvas.paragraph("wrapped to several lines", canvas.bounds(), {});
    canvas.text_at("centred", {20, 20}, {});
    EXPECT_THAT(drawn, ::testing::ElementsAre("too long for its box", "wrapped to several lines",
                                              "centred"));
}

TEST(Themes, TextIsLegible) {
    for (const Theme& theme : themes()) {
        for (const Color paper : {theme.table, theme.panel, theme.raised}) {
            for (const Color ink : {theme.text, theme.quiet_text, theme.accent, theme.warning}) {
                EXPECT_GE(contrast(paper, ink), 4.5) << theme.name;
            }
        }
        EXPECT_GE(contrast(theme.accent, theme.on_accent), 4.5) << theme.name;
        EXPECT_GE(contrast(theme.frame, theme.frame_text), 4.5) << theme.name;
    }
    EXPECT_NEAR(contrast(pure_black, pure_white), 21, 0.01);
}

TEST(Sounds, AreAudibleNeverClipAndDieAway) {
    for (const Sound sound : {Sound::Move, Sound::Capture, Sound::Crown, Sound::Illegal,
                              Sound::Roll, Sound::Win, Sound::Draw}) {
        const std::vector<float> samples = synthesize(sound, 16'000);
        const auto [low, high] = std::ranges::minmax(samples);
        EXPECT_GT(std::max(high, -low), 0.15);
        EXPECT_LT(std::max(high, -low), 1);
        EXPECT_NEAR(samples.back(), 0, 0.003);
    }
}

}  // namespace
}  // namespace parlor
