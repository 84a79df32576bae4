// Windows does not let a folder be removed while a file in it is open.

#include <gmock/gmock.h>

#include "tests/support/namespaces.hpp"
#include "tests/support/shell_driver.hpp"

namespace parlor::testing {
namespace {

TEST(Mishaps, AFolderOfGamesThatCannotBeMadeIsToldOfAndMadeOnQuitting) {
    ShellDriver driver{launch_of("queen", {.seats = people()})};
    const std::filesystem::path folder = driver.shell().screens().library().folder();
    driver.shell().services().io.finish();
    std::filesystem::remove_all(folder);
    std::ofstream{folder} << "a file in the way";
    driver.press(SDLK_RETURN);
    driver.press(SDLK_RETURN);
    ASSERT_TRUE(driver.pass_until([&] { return !driver.toast().empty(); }));
    EXPECT_THAT(driver.toast(), ::testing::HasSubstr(folder.string()));

    const std::string position = driver.match().state().text();
    std::filesystem::remove(folder);
    driver.restart();
    EXPECT_EQ(driver.match().ply(), 1U);
    EXPECT_EQ(driver.match().state().text(), position);
}

}  // namespace
}  // namespace parlor::testing
