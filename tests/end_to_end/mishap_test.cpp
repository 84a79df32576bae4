#include <gmock/gmock.h>
#include <sys/stat.h>

#include "app/storage/library.hpp"
#include "app/storage/record_file.hpp"
#include "app/storage/settings.hpp"
#include "tests/end_to_end/real_window.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::testing {
namespace {

/// Computers that play Ludo as fast as they can, and so save all the time, on no screen.
Process start_busy_game(const TemporaryFolder& folder, const std::string& home,
                        const std::string& audio = "no-such-device") {
    return {{PARLOR_PROGRAM, "ludo", "--seats", "random,random,random,random", "--speed", "instant",
             "--save", "copy.json"},
            {{"SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=" + audio, "SDL_DISKAUDIOFILE=device",
              "XDG_DATA_HOME", "XDG_CONFIG_HOME", home},
             folder.path()}};
}

std::size_t plies_copied(const TemporaryFolder& folder) {
    const std::filesystem::path copy = folder / "copy.json";
    return std::filesystem::exists(copy) ? load_record(copy, catalog()).match.ply() : 0;
}

TEST(Mishaps, SigtermInMidSaveEndsCleanlyWithTheLastMoveKept) {
    const TemporaryFolder home;
    Process program = start_busy_game(home, "HOME=" + home.path().string());
    ASSERT_TRUE(wait_until([&] { return plies_copied(home) > 5; })) << program.errors();
    program.signal(SIGTERM);
    ASSERT_EQ(program.exit_code(), 0);
    EXPECT_EQ(program.errors(), "");
    const Library library{home / ".local/share/parlor", catalog()};
    EXPECT_EQ(library.latest(nullptr, {}).value().record.match.ply(), plies_copied(home));
}

TEST(Mishaps, WithNoHomeItSaysSoAndPlaysOnEvenIfThePipeCloses) {
    const TemporaryFolder folder;
    Process program = start_busy_game(folder, "HOME");
    ASSERT_TRUE(wait_until([&] { return plies_copied(folder) > 5; })) << program.errors();
    program.signal(SIGPIPE);
    program.signal(SIGTERM);
    EXPECT_EQ(program.exit_code(), 0);
    EXPECT_THAT(program.errors(), ::testing::HasSubstr("HOME is not set"));
}

TEST(Mishaps, PlayGoesOnWhenTheAudioDeviceVanishes) {
    // SDL's disk driver opens this pipe, and takes the first failed write for an unplugging.
    const TemporaryFolder home;
    ASSERT_EQ(mkfifo((home / "device").c_str(), 0600), 0);
    const int listener = open((home / "device").c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    Process program = start_busy_game(home, "HOME=" + home.path().string(), "disk");
    ASSERT_TRUE(wait_until([&] {
        char byte = 0;
        return read(listener, &byte, 1) == 1;
    }));
    std::filesystem::remove(home / "device");
    close(listener);
    const std::size_t plies = plies_copied(home);
    ASSERT_TRUE(wait_until([&] { return plies_copied(home) > plies + 30; })) << program.errors();
    program.signal(SIGTERM);
    EXPECT_EQ(program.exit_code(), 0);
}

TEST(Mishaps, TheWindowsSizeIsKeptAndOneTooLargeIsCutToTheScreen) {
    RealWindow window{{"checkers"}};
    window.resize({700, 500});
    window.press("q");
    ASSERT_EQ(window.program().exit_code(), 0);
    const std::filesystem::path file = window.folder() / ".config/parlor/settings.json";
    EXPECT_EQ(settings_from_json(contents_of(file)).window, (Extent{700, 500}));

    std::ofstream{file} << to_json(Settings{.window = {30'000, 1}});
    window.restart({"checkers"});
    EXPECT_EQ(window.size(), (Extent{1920, 360}));
}

}  // namespace
}  // namespace parlor::testing
