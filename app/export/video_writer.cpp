#include "app/export/video_writer.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

namespace fs = std::filesystem;

Extent checked_size(Extent size) {
    constexpr int longest = 8192;
    for (const int side : {size.width, size.height}) {
        if (side < 2 || side > longest || side % 2 != 0) {
            throw InputError{
                tr("a video's sides must be even and from 2 to {most}, not {width}x{height}",
                   {{"most", longest}, {"width", size.width}, {"height", size.height}})};
        }
    }
    return size;
}

std::string_view codec_arguments(Codec codec) {
    switch (codec) {
        case Codec::Mpeg4: return "-c:v mpeg4 -q:v 3";
        case Codec::MotionJpeg: return "-c:v mjpeg -q:v 3";
        // A board stands still, so the quickest preset compresses it well. At a fixed quantiser,
        // what has not changed is not coded again, which halves the size.
        default: return "-c:v libx264 -preset ultrafast -qp 23";
    }
}

std::vector<std::string> ffmpeg_arguments(const VideoFormat& format, const fs::path& output) {
    const bool is_possible_rate = format.frames_a_second >= 0.01 && format.frames_a_second <= 1000;
    if (!is_possible_rate) {
        throw InputError{tr("a video takes from 0.01 to 1000 frames a second, not {rate}",
                            {{"rate", fmt::format("{}", format.frames_a_second)}})};
    }
    const Extent shown = checked_size(format.stretched.value_or(format.size));
    // Each thread holds frames of its own, and one keeps up with the drawing.
    const std::string flags = fmt::format(
        "-y -f rawvideo -pixel_format yuv420p -video_size {}x{} -framerate {} -i pipe:0 "
        "-s {}x{} {} -colorspace smpte170m -threads 1",
        format.size.width, format.size.height, format.frames_a_second, shown.width, shown.height,
        codec_arguments(format.codec));
    const std::vector<std::string_view> parts = words(flags);
    std::vector<std::string> arguments{parts.begin(), parts.end()};
    // Without "file:", a folder with a colon in its name would be taken for a protocol.
    arguments.push_back("file:" + output.string());
    return arguments;
}

}  // namespace

VideoWriter::VideoWriter(const fs::path& path, const VideoFormat& format, FfmpegWait wait)
    : size_{checked_size(format.size)},
      frame_{size_},
      output_{path},
      ffmpeg_{ffmpeg_arguments(format, output_.temporary_path()), std::move(wait)} {}

void VideoWriter::add(const render::Image& picture) {
    if (Extent{picture.width(), picture.height()} != size_) {
        throw InputError{
            tr("a picture of {width}x{height} does not fit a video of {video_width}x{video_height}",
               {{"width", picture.width()},
                {"height", picture.height()},
                {"video_width", size_.width},
                {"video_height", size_.height}})};
    }
    frame_.update(picture);
    ffmpeg_.feed(frame_.bytes());
}

void VideoWriter::finish() {
    ffmpeg_.finish();
    if (std::error_code gone; fs::is_empty(output_.temporary_path(), gone) || gone) {
        throw InputError{tr("ffmpeg failed: it ended without writing the video")};
    }
    output_.commit();
}

}  // namespace parlor::app
