#include <atomic>

#include <gtest/gtest.h>

#include "engine/core/error.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/shell_driver.hpp"

namespace parlor::testing {
namespace {

/// Gets half way, and stays there until it is stopped. The next order finishes.
class StallingKeeper final : public TableKeeper {
public:
    std::atomic<bool> is_disk_full = false;
    std::atomic<bool> may_begin = true;

    void use_folder(std::filesystem::path /*folder*/, DamageReport /*on_damage*/) override {}
    [[nodiscard]] std::filesystem::path folder() const override { return folder_.path(); }

    [[nodiscard]] std::vector<TableSet> survey(Look /*look*/) const override {
        return {{.pieces = 4, .status = TableSet::Status::BuiltIn},
                {.pieces = 5, .status = status_}};
    }

    bool build(const TableBuildRequest& order) override {
        if (is_disk_full) {
            throw InputError{"the disk is full"};
        }
        if (status_.exchange(TableSet::Status::Unfinished) == TableSet::Status::Unfinished) {
            status_ = TableSet::Status::Ready;
            return true;
        }
        EXPECT_TRUE(wait_until([&] { return may_begin.load(); }));
        order.on_progress({0.5, "3 against 2"});
        EXPECT_TRUE(wait_until([&] { return order.stop.stop_requested(); }));
        return false;
    }

private:
    TemporaryFolder folder_;
    std::atomic<TableSet::Status> status_ = TableSet::Status::Absent;
};

TEST(TablesDialog, ABuildGoesOnBehindTheGameAndCanBeStoppedAndResumed) {
    StallingKeeper keeper;
    keeper.may_begin = false;
    ShellDriver driver;
    driver.shell().actions().show_tables(keeper);
    driver.click_on("build_5");
    driver.press(SDLK_ESCAPE);
    driver.press(SDLK_F10);
    EXPECT_TRUE(driver.draws_text("Endgame tables: 0%"));
    // The menu follows the progress while it is open.
    keeper.may_begin = true;
    ASSERT_TRUE(driver.pass_until([&] { return driver.draws_text("Endgame tables: 50%"); }));

    driver.shell().actions().show_tables(keeper);
    EXPECT_FALSE(driver.shows("build_5") || driver.draws_text("Resume 5"));
    driver.click_on("stop");
    ASSERT_TRUE(driver.pass_until([&] { return !driver.shows("stop"); }));
    EXPECT_TRUE(driver.draws_text("Resume 5"));
    driver.click_on("build_5");
    ASSERT_TRUE(driver.pass_until([&] { return !driver.shows("stop"); }));
    EXPECT_FALSE(driver.draws_text("Resume 5"));
    EXPECT_EQ(driver.toast(), "The endgame tables for 5 pieces are ready");
}

TEST(TablesDialog, TroubleIsToldAndQuittingStopsABuild) {
    StallingKeeper keeper;
    keeper.is_disk_full = true;
    ShellDriver driver;
    driver.shell().actions().show_tables(keeper);
    driver.click_on("build_5");
    ASSERT_TRUE(driver.pass_until([&] { return driver.toast() == "The disk is full"; }));

    keeper.is_disk_full = false;
    driver.click_on("build_5");
    driver.restart();
    EXPECT_EQ(keeper.survey({}).back().status, TableSet::Status::Unfinished);
}

}  // namespace
}  // namespace parlor::testing
