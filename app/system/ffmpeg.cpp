#include "app/system/ffmpeg.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/system/c_strings.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor {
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
    const int error = posix_spawnp(&id, pointers[0], &streams, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    return error;
}

}  // namespace

Ffmpeg::Ffmpeg(std::vector<std::string> arguments)
    : input_{nullptr, std::fclose}, complaints_{std::tmpfile(), std::fclose} {
    std::array<int, 2> ends{};
    if (!complaints_ || pipe2(ends.data(), O_CLOEXEC) != 0) {
        fail_to_start(errno);
    }
    const File its_input{fdopen(ends[0], "r"), std::fclose};
    input_.reset(fdopen(ends[1], "w"));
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
        kill(id_, SIGKILL);
        wait();
    }
}

void Ffmpeg::feed(std::span<const std::uint8_t> bytes) {
    while (!bytes.empty()) {
        const ssize_t written =
            input_ ? write(fileno(input_.get()), bytes.data(), bytes.size()) : 0;
        if (written > 0) {
            bytes = bytes.subspan(static_cast<std::size_t>(written));
        } else if (written == 0 || errno != EINTR) {
            wait();
            report_failure();
        }
    }
}

void Ffmpeg::finish() {
    if (!wait()) {
        report_failure();
    }
}

bool Ffmpeg::wait() {
    input_.reset();
    const int id = std::exchange(id_, 0);
    int status = -1;
    while (id != 0 && waitpid(id, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0;
}

void Ffmpeg::report_failure() const {
    std::array<char, 400> line{};
    const bool has_complained = std::fseek(complaints_.get(), 0, SEEK_SET) == 0 &&
                                std::fgets(line.data(), line.size(), complaints_.get()) != nullptr;
    throw InputError{"ffmpeg failed: {}",
                     has_complained ? trimmed(line.data()) : "it stopped without a word"};
}

}  // namespace parlor
