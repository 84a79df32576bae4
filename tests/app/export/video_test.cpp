#include <gmock/gmock.h>

#include "app/export/video_export.hpp"
#include "app/export/yuv_frame.hpp"
#include "app/platform/files.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"
#include "tests/support/namespaces.hpp"

// tests/app/python/test_files.py decodes whole videos, of every game.
namespace parlor::video_test {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(YuvFrames, HaveTheStandardValuesAndFollowChanges) {
    Image image{4, 2};
    YuvFrame frame{{4, 2}};
    for (const int y : {0, 1}) {
        std::fill_n(image.row(y), 2, 0xFFFF0000);
        std::fill_n(image.row(y) + 2, 2, 0xFFFFFFFF);
    }
    frame.update(image);
    EXPECT_THAT(std::vector(frame.bytes().begin(), frame.bytes().end()),
                ElementsAre(82, 82, 235, 235, 82, 82, 235, 235, 90, 128, 240, 128));
    image.row(1)[3] = 0xFF000000;
    frame.update(image);
    EXPECT_EQ(frame.bytes()[7], 16);
}

TEST(Videos, LeaveTheOldFileWhenStopped) {
    const testing::TemporaryFolder folder;
    write_atomically(folder / "game.mp4", "old");
    Record record = new_record(catalog().front(), {});
    record.match.play("11-15");
    record.match.play("22-18");
    std::stop_source stop;
    const VideoPlan plan{.longer_side = 100,
                         .on_progress = [&](double /*share*/) { stop.request_stop(); },
                         .stop = stop.get_token()};
    EXPECT_THAT(testing::error_of([&] { export_video(record, folder / "game.mp4", plan); }),
                HasSubstr("stopped"));
    EXPECT_EQ(testing::contents_of(folder / "game.mp4"), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{folder.path()}, {}), 1);
}

}  // namespace parlor::video_test
