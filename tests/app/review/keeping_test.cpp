#include <gmock/gmock.h>

#include "tests/app/ui/study_driver.hpp"
#include "tests/support/patterns.hpp"

namespace parlor::testing::keeping_test {

using ::testing::HasSubstr;

class AReviewedGame : public ::testing::Test {
public:
    void SetUp() override {
        driver.clipboard() = "[FEN \"B:W23:B14\"]\n1. 14-18 {Mine.} 23x14 0-1";
        driver.press(SDLK_v, KMOD_LCTRL);
        ASSERT_TRUE(driver.pass_until([&] { return driver.screen() != nullptr; }));
        driver.press(SDLK_r);
        ASSERT_TRUE(driver.pass_until([&] { return driver.screen()->review().is_complete(); }));
    }

    StudyDriver driver;
};

TEST_F(AReviewedGame, KeepsItsMarksWordsAndLinesOnceAndCanUndoThem) {
    const std::string before = driver.copied();
    driver.press(SDLK_k);
    const std::string kept = driver.copied();
    EXPECT_THAT(kept, testing::has_pattern("14-18[?][?][ \n][{]Mine. Parlor: Turning point:"));
    EXPECT_THAT(kept, HasSubstr("(1. 14-17"));
    driver.press(SDLK_k);
    EXPECT_EQ(driver.copied(), kept);
    driver.press(SDLK_u);
    EXPECT_EQ(driver.copied(), before);
}

TEST_F(AReviewedGame, MakesPuzzlesOnlyOnceThePersonHasSaidWhichSideWasTheirs) {
    const auto has_puzzles = [&] {
        driver.shell().services().io.finish();
        return exists(driver.home() / "data/puzzles/checkers.json");
    };
    EXPECT_FALSE(has_puzzles());
    driver.click_on("make_puzzles");
    EXPECT_FALSE(has_puzzles());
    driver.click_on("own_side.0");
    EXPECT_TRUE(has_puzzles());
}

TEST_F(AReviewedGame, ShowsTheBetterLineToStepThrough) {
    driver.click_each({"next_error", "show_line"});
    const Match& line = driver.study().match();
    EXPECT_EQ(line.state_at(0)->move_text(line.move_at(0)), "14-17");
    EXPECT_GT(line.length(), 2U);
    driver.press(SDLK_PAGEDOWN);
    EXPECT_TRUE(driver.shows("try_again")) << "the fault is still described inside its line";
    EXPECT_TRUE(driver.screen()->review().is_complete());
}

}  // namespace parlor::testing::keeping_test
