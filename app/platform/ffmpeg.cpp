#include "app/platform/ffmpeg.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

#include "app/platform/open_file.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

[[noreturn]] void fail_to_start(std::error_code cause) {
    if (cause == std::errc::no_such_file_or_directory) {
        throw InputError{
            tr("a video needs the program ffmpeg, which is not on the PATH; get it from "
               "ffmpeg.org, or on Debian or Ubuntu with: sudo apt install ffmpeg")};
    }
    throw InputError{tr("cannot start ffmpeg: {cause}", {{"cause", cause.message()}})};
}

/// Empty unless the log shows that ffmpeg lacks an encoder.
std::string_view missing_encoder(std::string_view log) {
    constexpr std::string_view unknown = "Unknown encoder '";
    if (const std::size_t place = log.find(unknown); place != std::string_view::npos) {
        const std::string_view rest = log.substr(place + unknown.size());
        return rest.substr(0, rest.find('\''));
    }
    // If none of its encoders takes libx264's options, it stops at those first.
    for (const char* const message : {"Unrecognized option 'preset'", "Unrecognized option 'qp'"}) {
        if (log.find(message) != std::string_view::npos) {
            return "libx264";
        }
    }
    return {};
}

std::string describe_silent_failure(ChildProcess::ExitStatus status) {
    if (status.signal) {
        return tr("ffmpeg failed: it was ended by signal {number}", {{"number", *status.signal}});
    }
    if (status.code.value_or(0) != 0) {
        return tr("ffmpeg failed: it ended with the exit code {number}, and gave no reason",
                  {{"number", *status.code}});
    }
    return tr("ffmpeg failed: it ended without writing the video");
}

}  // namespace

Ffmpeg::Ffmpeg(std::vector<std::string> arguments, FfmpegWait wait)
    : wait_{std::move(wait)}, log_{open_temporary_file(), std::fclose} {
    if (!log_) {
        fail_to_start({errno, std::generic_category()});
    }
    arguments.insert(arguments.begin(), {"ffmpeg", "-loglevel", "error"});
    // A script may start a video on one thread and finish it on another. With the usual buffer of
    // 64 KB, the two programs would take dozens of turns over each frame.
    const ProcessOptions options{
        .log = log_.get(), .ends_with_thread = false, .input_buffer_bytes = 1 << 20};
    try {
        process_.emplace(std::move(arguments), options);
    } catch (const std::system_error& error) {
        fail_to_start(error.code());
    }
    if (process_->start_error()) {
        fail_to_start(process_->start_error());
    }
}

void Ffmpeg::feed(std::span<const std::uint8_t> bytes) {
    if (!process_->write({reinterpret_cast<const char*>(bytes.data()), bytes.size()},
                         checked_wait())) {
        report_failure(close_and_wait());
    }
}

void Ffmpeg::finish() {
    if (const ChildProcess::ExitStatus status = close_and_wait(); status.code != 0) {
        report_failure(status);
    }
}

ChildProcess::KeepWaiting Ffmpeg::checked_wait() const {
    return [this](std::chrono::milliseconds waited) {
        if (wait_.check && waited.count() > 0) {
            wait_.check();
        }
        if (waited >= wait_.longest) {
            const std::chrono::duration<double> longest = wait_.longest;
            throw InputError{tr("ffmpeg failed: it did not respond for {seconds} seconds",
                                {{"seconds", fmt::to_string(longest.count())}})};
        }
        return true;
    };
}

ChildProcess::ExitStatus Ffmpeg::close_and_wait() {
    process_->close_input();
    return process_->wait_for_exit(checked_wait());
}

void Ffmpeg::report_failure(ChildProcess::ExitStatus status) const {
    std::array<char, 4096> start{};
    const bool can_read = std::fseek(log_.get(), 0, SEEK_SET) == 0;
    const std::size_t size = can_read ? std::fread(start.data(), 1, start.size(), log_.get()) : 0;
    const std::string_view log = trimmed({start.data(), size});
    if (const std::string_view encoder = missing_encoder(log); !encoder.empty()) {
        throw InputError{
            tr("the ffmpeg on the PATH was built without the encoder {encoder}, which this video "
               "needs; "
               "install one that has it, as Debian's and Ubuntu's do",
               {{"encoder", encoder}})};
    }
    constexpr std::size_t longest_message = 400;
    const std::string_view first_line =
        trimmed(log.substr(0, std::min(log.find('\n'), longest_message)));
    throw InputError{first_line.empty() ? describe_silent_failure(status)
                                        : tr("ffmpeg failed: {cause}", {{"cause", first_line}})};
}

}  // namespace parlor::app
