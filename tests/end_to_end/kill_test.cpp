#include <gtest/gtest.h>

#include "app/session/session.hpp"
#include "app/storage/library.hpp"
#include "app/storage/record_file.hpp"
#include "engine/core/random.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/process.hpp"

namespace parlor::testing {
namespace {

/// The same seats and seed must give the same game, however often it was interrupted.
void expect_unbroken(const Record& record) {
    Record fresh = record;
    fresh.match.go_to(0);
    Session session{fresh};
    for (std::size_t ply = 0; ply < record.match.ply(); ++ply) {
        ASSERT_EQ(session.next_move()({}).move, record.match.move_at(ply)) << "move " << ply;
        session.play(record.match.move_at(ply));
    }
}

TEST(Killing, AHundredTimesAtRandomMomentsNeverLosesTheGame) {
    const VirtualDisplay display;
    const TemporaryFolder home;
    const Library library{home / "data/parlor", catalog()};
    const Warn fail = [](const std::string& trouble) { ADD_FAILURE() << trouble; };
    Random random{1};

    std::optional<Record> before;
    int resumptions_with_progress = 0;
    for (int kills = 0; kills < 100; ++kills) {
        std::vector<std::string> command{PARLOR_PROGRAM, "--mute", "--speed",
                                         "instant",      "--save", home / "copy.json"};
        const bool resumes = before && !before->match.outcome();
        if (!resumes) {
            command.insert(command.end(), {"ludo", "--seats", "computer,random,heuristic,computer",
                                           "--level", "5", "--seed", std::to_string(kills)});
        }
        std::filesystem::remove(home / "copy.json");
        Process program{command,
                        {{"DISPLAY=" + display.name(), "SDL_VIDEODRIVER=x11",
                          "XDG_DATA_HOME=" + (home / "data").string(),
                          "XDG_CONFIG_HOME=" + (home / "config").string()}}};
        // Most kills come while moves are being saved, and some while the program starts.
        if (!resumes || random.percent(85)) {
            ASSERT_TRUE(wait_until([&] {
                return std::filesystem::exists(home / "copy.json") &&
                       load_record(home / "copy.json", catalog()).match.ply() >
                           (resumes ? before->match.ply() : 0);
            })) << program.errors();
        }
        std::this_thread::sleep_for(std::chrono::microseconds{random.between(0, 30'000)});
        program.signal(SIGKILL);
        ASSERT_EQ(program.exit_code(), 128 + SIGKILL) << program.errors();
        ASSERT_EQ(program.errors(), "");

        const Record after = library.latest(nullptr, fail).value().record;
        if (resumes) {
            ASSERT_EQ(after.seed, before->seed);
            ASSERT_EQ(after.seats, before->seats);
            ASSERT_GE(after.match.ply(), before->match.ply());
            resumptions_with_progress += after.match.ply() > before->match.ply() ? 1 : 0;
        }
        if (after.match.outcome() || kills == 99) {
            expect_unbroken(after);
        }
        before = after;
    }
    EXPECT_GT(resumptions_with_progress, 20);
}

}  // namespace
}  // namespace parlor::testing
