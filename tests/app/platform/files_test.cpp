#include "app/platform/files.hpp"

#include <gtest/gtest.h>

#include "app/platform/durable_file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::testing {
namespace {

TEST(Files, ASaveRemovesTheTemporaryFilesThatNobodyIsWriting) {
    const TemporaryFolder folder;
    const DurableFile in_use{folder / "video.mp4"};
    std::ofstream{folder / ".parlor-draft-left"} << "x";
    update_file(folder / "games.pdn", 1, [](const std::string& /*old*/) { return "new"; });
    EXPECT_FALSE(exists(folder / ".parlor-draft-left"));
    EXPECT_TRUE(exists(in_use.temporary_path()));
    EXPECT_EQ(contents_of(folder / "games.pdn"), "new");
}

TEST(Files, MayHaveANameInAnyScript) {
    const TemporaryFolder folder;
    write_atomically(folder / "партия 碁 é😀.pdn", "one\r\ntwo\n");
    const auto found = std::filesystem::directory_iterator{folder.path()}->path();
    EXPECT_EQ(found.filename().string(), "партия 碁 é😀.pdn");
    EXPECT_EQ(read_file(found, 1), "one\r\ntwo\n");
}

}  // namespace
}  // namespace parlor::testing
