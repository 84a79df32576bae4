#include <csignal>

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/platform/durable_file.hpp"
#include "app/storage/library.hpp"
#include "app/storage/record_file.hpp"
#include "app/ui/shell/screenshot.hpp"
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

TEST(Files, ASaveRemovesTheTemporaryFilesThatNobodyIsWriting) {
    const TemporaryFolder folder;
    const DurableFile in_use{folder / "video.mp4"};
    std::ofstream{folder / ".parlor-draft-left"} << "x";
    update_file(folder / "games.pdn", 1, [](const std::string& /*old*/) { return "new"; });
    EXPECT_FALSE(exists(folder / ".parlor-draft-left"));
    EXPECT_TRUE(exists(in_use.temporary_path()));
    EXPECT_EQ(contents_of(folder / "games.pdn"), "new");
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

TEST(Screenshots, NeverOverwriteAndFallBackOnPictures) {
    const TemporaryFolder home;
    Folders folders{{}, {}, home.path(), home / "Pictures"};
    EXPECT_EQ(save_screenshot(Image{2, 2}, folders), home / "screenshot.png");
    EXPECT_EQ(save_screenshot(Image{2, 2}, folders), home / "screenshot-2.png");
    folders.working = home / "gone";
    EXPECT_EQ(save_screenshot(Image{2, 2}, folders), home / "Pictures/screenshot.png");
}

class LibraryGames : public ::testing::Test {
protected:
    [[nodiscard]] LibraryGame stored(std::string_view move) const {
        LibraryGame game = library_.add(new_record(catalog().front(), {}));
        game.record.match.play(move);
        game.file.store(to_json(game.record));
        return game;
    }

    std::optional<LibraryGame> latest() {
        return library_.latest(nullptr,
                               [this](const std::string& message) { warnings_ += message; });
    }

    [[nodiscard]] const std::string& warnings() const { return warnings_; }

private:
    TemporaryFolder home_;
    Library library_{home_.path(), catalog()};
    std::string warnings_;
};

TEST_F(LibraryGames, ASecondWindowGetsACopy) {
    std::optional<LibraryGame> first = stored("11-15");
    const auto path = first->file.path();
    const LibraryGame second = latest().value();
    EXPECT_NE(second.file.path(), path);
    EXPECT_EQ(second.record.match.state().text(), first->record.match.state().text());
    first.reset();
    EXPECT_EQ(latest().value().file.path(), path);
}

TEST_F(LibraryGames, ADamagedOneIsSetAsideAndTheOneBeforeResumed) {
    const auto sound = stored("11-15").file.path();
    const auto damaged = stored("9-13").file.path();
    write_atomically(damaged, R"({"format": "parlor-rec)");
    std::filesystem::last_write_time(
        sound, std::filesystem::last_write_time(damaged) - std::chrono::hours{1});
    EXPECT_EQ(latest().value().file.path(), sound);
    EXPECT_THAT(warnings(), ::testing::HasSubstr("set aside"));
    EXPECT_EQ(contents_of(damaged.string() + ".damaged"), R"({"format": "parlor-rec)");
}

TEST_F(LibraryGames, ALargeStudyOpensAndOnePastTheLimitIsRefused) {
    const LibraryGame game = stored("11-15");
    Record study = record_of(*game.record.entry, transcript_of(game.record));
    std::string text = to_json(study);
    text.insert(1, 20U << 20U, ' ');
    game.file.store(text);
    EXPECT_TRUE(latest().value().record.study);
    EXPECT_EQ(warnings(), "");
    EXPECT_THAT(error_of([] { require_record_size((64U << 20U) + 1); }),
                ::testing::HasSubstr("limit of 64 MB"));
}

TEST_F(LibraryGames, ANewerOneIsRefusedByNameAndLeftAlone) {
    const auto path = stored("11-15").file.path();
    const std::string newer = R"({"format": "parlor-record", "version": 99})";
    write_atomically(path, newer);
    EXPECT_FALSE(latest());
    EXPECT_THAT(warnings(),
                ::testing::HasSubstr(path.string() + ": it is parlor-record version 99"));
    EXPECT_EQ(contents_of(path), newer);
}

}  // namespace
}  // namespace parlor::testing
