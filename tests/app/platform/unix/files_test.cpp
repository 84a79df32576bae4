#include "app/platform/files.hpp"

#include <csignal>

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::testing {
namespace {

TEST(Files, AWriteThatFailsHalfWayLeavesTheOldContentsAndNoTemporaryFile) {
    const TemporaryFolder folder;
    write_atomically(folder / "game", "old");

    // A limit on the size of files stands in for a full disk.
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tiny{8, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tiny);
    const std::string error =
        error_of([&] { write_atomically(folder / "game", "new and much longer"); });
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);

    EXPECT_THAT(error, ::testing::HasSubstr("cannot write"));
    EXPECT_EQ(contents_of(folder / "game"), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{folder.path()}, {}), 1);
}

TEST(Files, WritingGoesThroughALinkAndRefusesAFolder) {
    const TemporaryFolder folder;
    write_atomically(folder / "real", "old");
    std::filesystem::create_symlink(folder / "real", folder / "link");
    write_atomically(folder / "link", "new");
    EXPECT_EQ(contents_of(folder / "real"), "new");
    EXPECT_THAT(error_of([&] { write_atomically(folder.path(), ""); }),
                ::testing::HasSubstr("not a regular file"));
}

TEST(Files, ASaveKeepsTheOwnerGroupAndPermissions) {
    const TemporaryFolder folder;
    const auto file = folder / "games.pdn";
    write_atomically(file, "old");
    std::array<gid_t, 64> groups{};
    const bool is_root = geteuid() == 0;
    const auto own = std::span{groups}.first(
        static_cast<std::size_t>(std::max(0, getgroups(groups.size(), groups.data()))));
    const auto other = std::ranges::find_if(own, [](gid_t each) { return each != getegid(); });
    const gid_t group = other != own.end() ? *other : 4321;
    const uid_t owner = is_root ? 1234 : geteuid();
    if (chown(file.c_str(), owner, group) != 0) {
        GTEST_SKIP() << "this user has only one group";
    }
    permissions(file, std::filesystem::perms{0660});
    write_atomically(file, "new");
    struct stat status{};
    ASSERT_EQ(stat(file.c_str(), &status), 0);
    EXPECT_EQ(std::tuple(status.st_uid, status.st_gid, status.st_mode & 0777U),
              std::tuple(owner, group, 0660U));
}

}  // namespace
}  // namespace parlor::testing
