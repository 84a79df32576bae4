#include <gmock/gmock.h>

#include "app/storage/record_file.hpp"
#include "tests/app/ui/study_driver.hpp"
#include "tests/end_to_end/real_window.hpp"

namespace parlor::testing::review_window_test {

TEST(ReviewWindow, ATypedGameIsReviewedAndItsMarksAreKeptByAClick) {
    RealWindow window{{"checkers", "--seats", "human,human", "--position", "B:W23,32:B1,14"}};
    window.resize({1280, 800});
    window.type("14-18 23x14 ");
    const Record typed = window.wait_for_turn(2);
    window.press("r");

    // A shell of the same size says where the button is. It acts once the review is complete.
    StudyDriver guide{{.record = typed}};
    guide.resize({1280, 800});
    guide.press(SDLK_r);
    ASSERT_TRUE(guide.pass_until([&] { return guide.shows("keep_review"); }));
    const Point keep = guide.shell().ui().find("keep_review")->rect.centre();
    const Record kept = window.wait_for([&](const Record& record) {
        window.click(keep);
        return record.notes != nullptr;
    });
    const MoveTree& tree = kept.notes->tree;
    EXPECT_EQ(tree.notes(tree.children(MoveTree::root).front()).mark, "??");
    EXPECT_EQ(tree.children(MoveTree::root).size(), 2U);
}

}  // namespace parlor::testing::review_window_test
