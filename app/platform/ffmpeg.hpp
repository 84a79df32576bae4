#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/platform/child_process.hpp"

namespace parlor::app {

/// How to wait for ffmpeg.
struct FfmpegWait {
    /// Called many times a second while ffmpeg keeps us waiting. It may throw to give up.
    std::function<void()> check{};
    /// It has hung if it takes this long over one piece of its input, or over finishing.
    std::chrono::milliseconds longest = std::chrono::minutes{1};
};

/// A run of ffmpeg that is fed on its standard input. It is killed if this ends before `finish`.
/// Every failure is an InputError, with ffmpeg's own message if it gave one.
class Ffmpeg {
public:
    /// No shell sees the arguments.
    explicit Ffmpeg(std::vector<std::string> arguments, FfmpegWait wait = {});

    void feed(std::span<const std::uint8_t> bytes);
    /// Ends the input, and waits for the work to be done.
    void finish();

private:
    /// Throws if it is time to give up.
    [[nodiscard]] ChildProcess::KeepWaiting checked_wait() const;
    [[nodiscard]] ChildProcess::ExitStatus close_and_wait();
    [[noreturn]] void report_failure(ChildProcess::ExitStatus status) const;

    FfmpegWait wait_;
    /// A file, because a pipe that nobody reads could fill up and stall it.
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> log_;
    std::optional<ChildProcess> process_;
};

}  // namespace parlor::app
