#include "app/platform/ffmpeg.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/platform/c_strings.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

[[noreturn]] void fail_to_start(int code) {
    if (code == ENOENT) {
        throw InputError{
            "a video needs the program ffmpeg, which is not on the PATH; on Debian or Ubuntu, "
            "install it with: sudo apt install ffmpeg"};
    }
    throw InputError{"cannot start ffmpeg: {}", std::generic_category().message(code)};
}

/// Returns 0, or the reason for failure.
int spawn(int& id, std::vector<std::string>& command, int input, int output) {
    const std::vector<char*> pointers = pointers_to(command);

    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&streams, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&streams, output, STDERR_FILENO);
    // With a group of its own, a script that stands for ffmpeg is ended with all that it started.
    posix_spawnattr_t group;
    posix_spawnattr_init(&group);
    posix_spawnattr_setflags(&group, POSIX_SPAWN_SETPGROUP);
    const int error = posix_spawnp(&id, pointers[0], &streams, &group, pointers.data(), environ);
    posix_spawnattr_destroy(&group);
    posix_spawn_file_actions_destroy(&streams);
    return error;
}

/// Empty unless the complaints show that ffmpeg lacks an encoder.
std::string_view missing_encoder(std::string_view complaints) {
    constexpr std::string_view unknown = "Unknown encoder '";
    if (const std::size_t place = complaints.find(unknown); place != std::string_view::npos) {
        const std::string_view rest = complaints.substr(place + unknown.size());
        return rest.substr(0, rest.find('\''));
    }
    // If none of its encoders takes libx264's options, it stops at those first.
    for (const char* const complaint :
         {"Unrecognized option 'preset'", "Unrecognized option 'qp'"}) {
        if (complaints.find(complaint) != std::string_view::npos) {
            return "libx264";
        }
    }
    return {};
}

std::string silent_ending(int status) {
    if (WIFSIGNALED(status)) {
        return fmt::format("it was ended by signal {}", WTERMSIG(status));
    }
    return status > 0 ? fmt::format("it ended with the exit code {}, and gave no reason",
                                    WEXITSTATUS(status))
                      : "it ended without writing the video";
}

}  // namespace

Ffmpeg::Ffmpeg(std::vector<std::string> arguments, FfmpegWait wait)
    : wait_{std::move(wait)},
      input_{nullptr, std::fclose},
      complaints_{std::tmpfile(), std::fclose} {
    std::array<int, 2> ends{};
    if (!complaints_ || pipe2(ends.data(), O_CLOEXEC) != 0) {
        fail_to_start(errno);
    }
    const File its_input{fdopen(ends[0], "r"), std::fclose};
    input_.reset(fdopen(ends[1], "w"));
    // A write that blocked could not be given up.
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
#ifdef F_SETPIPE_SZ
    // With the usual 64 KB, the two programs would take dozens of turns over each frame.
    fcntl(ends[1], F_SETPIPE_SZ, 1 << 20);
#endif
    // If it gives up, writing to it must fail rather than kill us.
    std::signal(SIGPIPE, SIG_IGN);

    arguments.insert(arguments.begin(), {"ffmpeg", "-loglevel", "error"});
    if (const int error = spawn(id_, arguments, ends[0], fileno(complaints_.get())); error != 0) {
        fail_to_start(error);
    }
}

Ffmpeg::~Ffmpeg() {
    if (id_ != 0) {
        kill(-id_, SIGKILL);
        while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
        }
    }
}

void Ffmpeg::feed(std::span<const std::uint8_t> bytes) {
    while (!bytes.empty()) {
        const ssize_t written =
            input_ ? write(fileno(input_.get()), bytes.data(), bytes.size()) : 0;
        if (written > 0) {
            bytes = bytes.subspan(static_cast<std::size_t>(written));
        } else if (written < 0 && (errno == EAGAIN || errno == EINTR)) {
            pollfd room{fileno(input_.get()), POLLOUT, 0};
            wait_for([&](int ms) { return poll(&room, 1, ms) > 0; });
        } else {
            report_failure(wait_for_end());
        }
    }
}

void Ffmpeg::finish() {
    if (const int status = wait_for_end(); status != 0) {
        report_failure(status);
    }
}

void Ffmpeg::wait_for(const std::function<bool(int)>& is_ready) const {
    // The steps are counted, because the clock would also count a time spent suspended by Ctrl+Z.
    constexpr std::chrono::milliseconds step{10};
    for (auto waited = step; !is_ready(static_cast<int>(step.count())); waited += step) {
        if (wait_.check) {
            wait_.check();
        }
        if (waited >= wait_.longest) {
            throw InputError{"ffmpeg failed: it did not respond for {} seconds",
                             std::chrono::duration<double>{wait_.longest}.count()};
        }
    }
}

int Ffmpeg::wait_for_end() {
    input_.reset();
    int status = -1;
    wait_for([&](int ms) {
        poll(nullptr, 0, ms);
        return id_ == 0 || waitpid(id_, &status, WNOHANG) != 0;
    });
    id_ = 0;
    return status;
}

void Ffmpeg::report_failure(int status) const {
    std::array<char, 4096> start{};
    const bool can_read = std::fseek(complaints_.get(), 0, SEEK_SET) == 0;
    const std::size_t size =
        can_read ? std::fread(start.data(), 1, start.size(), complaints_.get()) : 0;
    const std::string_view complaints = trimmed({start.data(), size});
    if (const std::string_view encoder = missing_encoder(complaints); !encoder.empty()) {
        throw InputError{
            "the ffmpeg on the PATH was built without the encoder {}, which this video needs; "
            "install one that has it, as Debian's and Ubuntu's do",
            encoder};
    }
    constexpr std::size_t longest_complaint = 400;
    const std::string_view first_line =
        trimmed(complaints.substr(0, std::min(complaints.find('\n'), longest_complaint)));
    throw InputError{"ffmpeg failed: {}",
                     first_line.empty() ? silent_ending(status) : std::string{first_line}};
}

}  // namespace parlor::app
