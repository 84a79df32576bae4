#include <gmock/gmock.h>

#include "engine/checkers/book.hpp"
#include "engine/draughts/move_text.hpp"
#include "tests/support/process.hpp"

namespace parlor::testing {
namespace {

using ::testing::HasSubstr;

Process start_at_home(const TemporaryFolder& home, std::vector<std::string> arguments,
                      const std::string& input = "") {
    arguments.insert(arguments.begin(), PARLOR_PROGRAM);
    return {arguments, {{"XDG_DATA_HOME=" + home.path().string()}, home.path(), input}};
}

TEST(BookCommand, GrowsACopyThatTheEngineFindsAndReportsDamage) {
    const TemporaryFolder home;
    const std::filesystem::path file = home / "parlor/books/checkers.book";
    create_directories(file.parent_path());
    checkers::Book small;
    const checkers::Position start = checkers::Position::initial();
    small.set(start, {{read_route(start, "12-16"), 77}});
    std::ofstream{file, std::ios::binary} << small.to_bytes();

    Process growing = start_at_home(home, {"book", "--positions", "2", "--nodes", "50"});
    EXPECT_EQ(growing.exit_code(), 0);
    EXPECT_THAT(growing.output(), HasSubstr("Your own copy has 2 positions"));
    Process engine = start_at_home(home, {"engine"}, "book\n");
    EXPECT_EQ(engine.exit_code(), 0);
    EXPECT_EQ(engine.output(), "ok 12-16=77\n");

    std::filesystem::resize_file(file, 30);
    Process checking = start_at_home(home, {"book", "--positions", "3"});
    EXPECT_EQ(checking.exit_code(), 1);
    EXPECT_THAT(checking.errors(), HasSubstr("checkers.book: the book is damaged; remove"));
    EXPECT_EQ(file_size(file), 30U);
    Process fallen_back = start_at_home(home, {"engine"}, "book\n");
    EXPECT_EQ(fallen_back.exit_code(), 0);
    EXPECT_THAT(fallen_back.output(), HasSubstr("11-15="));
    EXPECT_THAT(fallen_back.errors(), HasSubstr("the built-in book is used instead"));
}

TEST(SolveCommand, KeepsItsCheckpointWhenItIsInterrupted) {
    const TemporaryFolder home;
    Process endless = start_at_home(
        home, {"solve", "sequencium", "--size", "9", "--memory", "1", "--checkpoint", "proof"});
    ASSERT_TRUE(wait_until([&] { return exists(home / "proof"); }));
    endless.signal(SIGTERM);
    EXPECT_EQ(endless.exit_code(), 1);
    EXPECT_THAT(endless.errors(), HasSubstr("the same command goes on"));

    Process other =
        start_at_home(home, {"solve", "sequencium", "--size", "3", "--checkpoint", "proof"});
    EXPECT_EQ(other.exit_code(), 1);
    EXPECT_THAT(other.errors(), HasSubstr("proof: it belongs to another position"));
    Process small = start_at_home(home, {"solve", "sequencium", "--size", "3"});
    EXPECT_EQ(small.exit_code(), 0);
    EXPECT_THAT(small.output(), HasSubstr("wins with 1,1,2"));
}

}  // namespace
}  // namespace parlor::testing
