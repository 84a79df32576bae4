#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace parlor {

/// A run of ffmpeg that is fed on its standard input. It is killed if this ends before `finish`.
/// Every failure is an InputError, with ffmpeg's own complaint if it made one.
class Ffmpeg {
public:
    /// No shell sees the arguments.
    explicit Ffmpeg(std::vector<std::string> arguments);
    Ffmpeg(const Ffmpeg&) = delete;
    Ffmpeg& operator=(const Ffmpeg&) = delete;
    ~Ffmpeg();

    void feed(std::span<const std::uint8_t> bytes);
    /// Ends the input, and waits for the work to be done.
    void finish();

private:
    using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

    /// Whether it succeeded.
    bool wait();
    [[noreturn]] void report_failure() const;

    File input_;
    /// A file, because a pipe that nobody reads could fill up and stall it.
    File complaints_;
    int id_ = 0;
};

}  // namespace parlor
