// Any shape of window.

#include <cstdlib>

#include <gmock/gmock.h>

#include "tests/app/ui/tour.hpp"

namespace parlor::testing::layout_test {

struct Shape {
    Extent size;
    const char* text_size;
    const char* language = "en";
};

class EveryScreen : public ::testing::TestWithParam<Shape> {};

// With PARLOR_PICTURES set to a folder, and PARLOR_THEME to a theme, this also saves each screen.
TEST_P(EveryScreen, CutsNoLabelShortAndKeepsItsControlsInTheWindow) {
    const auto [size, text_size, language] = GetParam();
    const char* const folder = std::getenv("PARLOR_PICTURES");
    const std::string theme =
        std::getenv("PARLOR_THEME") != nullptr ? std::getenv("PARLOR_THEME") : "default";
    StudyDriver driver;
    driver.write_settings(fmt::format(R"("text_size": "{}", "theme": "{}", "language": "{}")",
                                      text_size, theme, language));
    driver.restart();
    driver.resize(size);
    const std::string prefix =
        fmt::format("{}-{}-{}-{}-", language, size_text(size), text_size, theme);
    const auto check = [&](const std::string& name) {
        for (const Control& control : driver.controls()) {
            // A control is clipped to what is shown, so one that is out of sight is empty.
            EXPECT_TRUE(!control.activate || control.reveal || !control.rect.empty())
                << name << ": " << control.id;
        }
        EXPECT_THAT(driver.take_shortened(), ::testing::IsEmpty()) << name;
        if (folder != nullptr) {
            write_atomically(std::filesystem::path{folder} / (prefix + name + ".png"),
                             encode_png(driver.draw()));
        }
    };
    Tour{driver, check}.go();
    EXPECT_EQ(driver.shell().internal_errors(), 0);
}

INSTANTIATE_TEST_SUITE_P(
    Sizes, EveryScreen,
    ::testing::Values(Shape{{360, 640}, "normal"}, Shape{{360, 640}, "largest"},
                      Shape{{640, 480}, "normal"}, Shape{{640, 480}, "largest"},
                      Shape{{1280, 800}, "normal"}, Shape{{1280, 800}, "largest"},
                      Shape{{2560, 1440}, "normal"}, Shape{{360, 640}, "normal", "es"},
                      Shape{{360, 640}, "normal", "fr"}, Shape{{360, 640}, "normal", "ru"},
                      Shape{{640, 480}, "normal", "es"}, Shape{{640, 480}, "normal", "fr"},
                      Shape{{640, 480}, "normal", "ru"}),
    [](const auto& each) {
        return size_text(each.param.size) + each.param.text_size + '_' + each.param.language;
    });

TEST(TallWindow, HasEachCardOnItsOwnSideOfTheBoardAndTheRestBeneath) {
    ShellDriver driver;
    driver.resize({360, 640});
    const Layout layout = driver.shell().layout();
    EXPECT_EQ(layout.board.width, 344);
    EXPECT_LE(layout.top_seats.bottom(), layout.board.y);
    EXPECT_GE(layout.bottom_seats.y, layout.board.bottom());
    EXPECT_GE(layout.panel.y, layout.bottom_seats.bottom());
    const auto bottom_seats = [&] {
        return driver.board().view().seat_rows(driver.board().scene()).bottom;
    };
    EXPECT_THAT(bottom_seats(), ::testing::ElementsAre(Seat::First));
    driver.press(SDLK_f);
    EXPECT_THAT(bottom_seats(), ::testing::ElementsAre(Seat::Second));
}

TEST(TallWindow, KeepsTheWholeReviewInSight) {
    StudyDriver driver{{.record = random_game("checkers", {.seats = people()}, 4)}};
    driver.resize({360, 640});
    driver.press(SDLK_r);
    for (const char* const id : {"graph", "keep_review", "next_error"}) {
        ASSERT_TRUE(driver.shows(id)) << id;
        EXPECT_FALSE(driver.shell().ui().find(id)->reveal) << id;
    }
}

TEST(TextSize, EachStepIsLargerEvenInASmallWindow) {
    for (const Rect window : {Rect{0, 0, 640, 480}, Rect{0, 0, 360, 640}}) {
        std::vector<float> scales;
        scales.reserve(text_sizes.size());
        for (const TextSize& size : text_sizes) {
            scales.push_back(Layout::of(window, 1, {}, size.factor).scale);
        }
        EXPECT_THAT(scales, ::testing::ElementsAre(1, 1.125F, 1.25F));
    }
}

}  // namespace parlor::testing::layout_test
