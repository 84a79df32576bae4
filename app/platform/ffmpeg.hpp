#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace parlor::app {

/// How to wait for ffmpeg.
struct FfmpegWait {
    /// Called many times a second while ffmpeg keeps us waiting. It may throw to give up.
    std::function<void()> check{};
    /// It has hung if it takes this long over one piece of its input, or over finishing.
    std::chrono::milliseconds longest = std::chrono::minutes{1};
};

/// A run of ffmpeg that is fed on its standard input. It is killed if this ends before `finish`.
/// Every failure is an InputError, with ffmpeg's own complaint if it made one.
class Ffmpeg {
public:
    /// No shell sees the arguments.
    explicit Ffmpeg(std::vector<std::string> arguments, FfmpegWait wait = {});
    Ffmpeg(const Ffmpeg&) = delete;
    Ffmpeg& operator=(const Ffmpeg&) = delete;
    ~Ffmpeg();

    void feed(std::span<const std::uint8_t> bytes);
    /// Ends the input, and waits for the work to be done.
    void finish();

private:
    using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

    /// `is_ready` may itself wait for the milliseconds that it is given.
    void wait_for(const std::function<bool(int)>& is_ready) const;
    /// Ends the input, and returns the status with which ffmpeg then ends.
    int wait_for_end();
    [[noreturn]] void report_failure(int status) const;

    FfmpegWait wait_;
    File input_;
    /// A file, because a pipe that nobody reads could fill up and stall it.
    File complaints_;
    int id_ = 0;
};

}  // namespace parlor::app
