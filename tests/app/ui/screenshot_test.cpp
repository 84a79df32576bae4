#include "app/ui/shell/screenshot.hpp"

#include <gtest/gtest.h>

#include "tests/support/files.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::testing {
namespace {

TEST(Screenshots, NeverOverwriteAndFallBackOnPictures) {
    const TemporaryFolder home;
    Folders folders{{}, {}, home.path(), home / "Pictures"};
    EXPECT_EQ(save_screenshot(Image{2, 2}, folders), home / "screenshot.png");
    EXPECT_EQ(save_screenshot(Image{2, 2}, folders), home / "screenshot-2.png");
    folders.working = home / "gone";
    EXPECT_EQ(save_screenshot(Image{2, 2}, folders), home / "Pictures/screenshot.png");
}

}  // namespace
}  // namespace parlor::testing
