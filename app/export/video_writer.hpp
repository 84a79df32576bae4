#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "app/export/yuv_frame.hpp"
#include "app/platform/durable_file.hpp"
#include "app/platform/ffmpeg.hpp"

namespace parlor::app {

enum class Codec : std::uint8_t { H264, Mpeg4, MotionJpeg };

struct VideoFormat {
    /// Of the pictures. Both sides must be even.
    Extent size;
    double frames_a_second = 30;
    Codec codec = Codec::H264;
    /// The size of the video, if the pictures are to be stretched.
    std::optional<Extent> stretched{};
};

/// Streams pictures into a video file, in the container that its name ends in. The file appears
/// whole at `finish`, or else is left as it was. Every failure is an InputError.
class VideoWriter {
public:
    VideoWriter(const std::filesystem::path& path, const VideoFormat& format, FfmpegWait wait = {});

    void add(const render::Image& picture);
    /// Shows the last picture for one more frame.
    void repeat() { ffmpeg_.feed(frame_.bytes()); }
    void finish();

private:
    Extent size_;
    YuvFrame frame_;
    DurableFile output_;
    Ffmpeg ffmpeg_;
};

}  // namespace parlor::app
