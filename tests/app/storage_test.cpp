#include <csignal>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "app/storage/library.hpp"
#include "app/storage/record_file.hpp"
#include "app/window/screenshot.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"

namespace parlor::testing {
namespace {

TEST(Files, AWriteThatFailsHalfWayLeavesTheOldContentsAndNoLitter) {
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

TEST(Files, OnlyOldDraftsAreSwept) {
    const TemporaryFolder folder;
    for (const char* const name : {".parlor-draft-old", ".parlor-draft-new", "game.json"}) {
        write_atomically(folder / name, "x");
    }
    const auto yesterday = std::filesystem::file_time_type::clock::now() - std::chrono::days{1};
    std::filesystem::last_write_time(folder / ".parlor-draft-old", yesterday);
    std::filesystem::last_write_time(folder / "game.json", yesterday);
    sweep_drafts(folder.path());
    EXPECT_EQ(contents_of(folder / ".parlor-draft-old"), "");
    EXPECT_EQ(contents_of(folder / ".parlor-draft-new") + contents_of(folder / "game.json"), "xx");
}

TEST(Screenshots, NeverOverwriteAndFallBackOnPictures) {
    const TemporaryFolder home;
    Folders folders{{}, {}, home.path(), home / "Pictures"};
    EXPECT_EQ(save_screenshot(Image{2, 2}, folders), home / "screenshot.png");
    EXPECT_EQ(save_screenshot(Image{2, 2}, folders), home / "screenshot-2.png");
    folders.working = home / "gone";
    EXPECT_EQ(save_screenshot(Image{2, 2}, folders), home / "Pictures/screenshot.png");
}

class KeptGames : public ::testing::Test {
protected:
    [[nodiscard]] KeptGame stored(std::string_view move) const {
        KeptGame game = library_.keep(new_record(catalog().front(), {}));
        game.record.match.play(move);
        game.file.store(to_json(game.record));
        return game;
    }

    std::optional<KeptGame> latest() {
        return library_.latest(nullptr,
                               [this](const std::string& message) { warnings_ += message; });
    }

    [[nodiscard]] const std::string& warnings() const { return warnings_; }

private:
    TemporaryFolder home_;
    Library library_{home_.path(), catalog()};
    std::string warnings_;
};

TEST_F(KeptGames, ASecondWindowGetsACopy) {
    std::optional<KeptGame> first = stored("11-15");
    const auto path = first->file.path();
    const KeptGame second = latest().value();
    EXPECT_NE(second.file.path(), path);
    EXPECT_EQ(second.record.match.state().text(), first->record.match.state().text());
    first.reset();
    EXPECT_EQ(latest().value().file.path(), path);
}

TEST_F(KeptGames, ADamagedOneIsSetAsideAndTheOneBeforeResumed) {
    const auto sound = stored("11-15").file.path();
    const auto damaged = stored("9-13").file.path();
    write_atomically(damaged, R"({"format": "parlor-rec)");
    std::filesystem::last_write_time(
        sound, std::filesystem::last_write_time(damaged) - std::chrono::hours{1});
    EXPECT_EQ(latest().value().file.path(), sound);
    EXPECT_THAT(warnings(), ::testing::HasSubstr("set aside"));
    EXPECT_EQ(contents_of(damaged.string() + ".damaged"), R"({"format": "parlor-rec)");
}

TEST_F(KeptGames, ANewerOneIsRefusedByNameAndLeftAlone) {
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
