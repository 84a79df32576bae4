#include <cstdlib>

#include <gmock/gmock.h>

#include "app/export/video_export.hpp"
#include "app/export/video_writer.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::testing::ffmpeg_test {

using ::testing::HasSubstr;

/// A script stands first on the PATH as ffmpeg. Whatever it does, the old video must be kept.
class BrokenFfmpeg : public ::testing::Test {
protected:
    void SetUp() override {
        setenv("PATH", (programs_.path().string() + ':' + usual_path_).c_str(), 1);
        std::ofstream{video} << "old";
    }

    void TearDown() override {
        setenv("PATH", usual_path_.c_str(), 1);
        EXPECT_EQ(contents_of(video), "old");
        EXPECT_EQ(std::distance(std::filesystem::directory_iterator{folder.path()}, {}), 1);
    }

    void install(const std::string& script) const {
        std::ofstream{programs_ / "ffmpeg"} << "#!/bin/sh\n" << script << '\n';
        std::filesystem::permissions(programs_ / "ffmpeg", std::filesystem::perms::owner_all);
    }

    /// Writes more than a pipe holds.
    [[nodiscard]] std::string error_with(const std::string& script,
                                         const FfmpegWait& wait = {}) const {
        install(script);
        return error_of([&] {
            VideoWriter writer{video, {{200, 200}}, wait};
            for (int frame = 0; frame < 40; ++frame) {
                writer.repeat();
            }
            writer.finish();
        });
    }

    TemporaryFolder folder;
    std::filesystem::path video = folder / "game.mp4";

private:
    TemporaryFolder programs_;
    std::string usual_path_ = std::getenv("PATH");
};

/// One never reads, and the other never ends.
constexpr std::array hanging_scripts{"sleep 100", "cat >/dev/null; sleep 100"};

TEST_F(BrokenFfmpeg, ThatHangsIsStoppedOnRequest) {
    std::stop_source stop;
    stop.request_stop();
    // With no moves to draw, only a wait for ffmpeg can notice the stop.
    const Record record = new_record(catalog().front(), {});
    for (const char* const script : hanging_scripts) {
        install(script);
        const VideoPlan plan{.longer_side = 200, .stop = stop.get_token()};
        EXPECT_THAT(error_of([&] { export_video(record, video, plan); }), HasSubstr("stopped; "));
    }
}

TEST_F(BrokenFfmpeg, ThatHangsIsGivenUpInTheEnd) {
    for (const char* const script : hanging_scripts) {
        EXPECT_THAT(error_with(script, {.longest = std::chrono::milliseconds{100}}),
                    HasSubstr("did not respond for 0.1 seconds"));
    }
}

TEST_F(BrokenFfmpeg, ThatWritesNothingIsNamed) {
    EXPECT_THAT(error_with("cat >/dev/null"), HasSubstr("without writing the video"));
    EXPECT_THAT(error_with("exit 0"), HasSubstr("without writing the video"));
    EXPECT_THAT(error_with("exit 3"), HasSubstr("exit code 3"));
    EXPECT_THAT(error_with("kill -9 $$"), HasSubstr("signal 9"));
    EXPECT_THAT(error_with("echo No space left; exit 1"), HasSubstr("failed: No space left"));
}

TEST_F(BrokenFfmpeg, ThatLacksTheEncoderIsNamed) {
    for (const std::string complaint :
         {"Unknown encoder 'libx264'", "A warning\n[vost#0:0 @ 0x55] Unknown encoder 'libx264'",
          "Unrecognized option 'preset'."}) {
        EXPECT_THAT(error_with("echo \"" + complaint + "\" >&2; exit 1"),
                    HasSubstr("built without the encoder libx264"));
    }
}

}  // namespace parlor::testing::ffmpeg_test
