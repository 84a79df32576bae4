#include "app/storage/library.hpp"

#include <gmock/gmock.h>

#include "app/platform/files.hpp"
#include "app/session/annotation.hpp"
#include "app/storage/record_file.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::testing {
namespace {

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
