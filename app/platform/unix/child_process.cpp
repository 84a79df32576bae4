#include "app/platform/child_process.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <tuple>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/platform/environment.hpp"
#include "app/platform/standard_streams.hpp"
#include "app/platform/unix/pipes.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app {
namespace {

/// The list ends in a null pointer, and points into `strings`.
std::vector<char*> argument_pointers(std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (std::string& each : strings) {
        pointers.push_back(each.data());
    }
    pointers.push_back(nullptr);
    return pointers;
}

struct ChildDescriptors {
    int input;
    int output;
    /// Negative to drop them.
    int errors;
    /// Takes `errno` if the program cannot be run, and otherwise closes.
    int start_error;
};

/// Runs between fork and exec, where a program with threads may make only system calls.
[[noreturn]] void exec_in_child(char* const* arguments, ChildDescriptors descriptors,
                                bool ends_with_thread) {
    // A process group of its own lets its own children be killed with it.
    setpgid(0, 0);
    if (ends_with_thread) {
        end_with_parent_thread();
    }
    std::signal(SIGPIPE, SIG_DFL);
    dup2(descriptors.input, STDIN_FILENO);
    dup2(descriptors.output, STDOUT_FILENO);
    dup2(descriptors.errors >= 0 ? descriptors.errors : open("/dev/null", O_WRONLY | O_CLOEXEC),
         STDERR_FILENO);
    execvp(arguments[0], arguments);
    const int error = errno;
    std::ignore = write(descriptors.start_error, &error, sizeof error);
    constexpr int could_not_run = 127;
    _exit(could_not_run);
}

bool becomes_ready(int descriptor, short event, std::chrono::milliseconds within) {
    pollfd watched{descriptor, event, 0};
    return poll(&watched, 1, static_cast<int>(within.count())) > 0;
}

/// How many bytes a read or a write moved. Empty if the other end has closed.
std::optional<std::size_t> bytes_transferred(ssize_t result) {
    if (result < 0 && (errno == EINTR || errno == EAGAIN)) {
        return 0;
    }
    return result > 0 ? std::optional{static_cast<std::size_t>(result)} : std::nullopt;
}

}  // namespace

/// Closes its file descriptor.
struct Descriptor {
    int number = -1;

    Descriptor() = default;
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { close(); }

    void close() {
        if (number >= 0) {
            ::close(std::exchange(number, -1));
        }
    }

    static void open_pipe(Descriptor& read_end, Descriptor& write_end) {
        std::array<int, 2> ends{};
        if (!open_private_pipe(ends)) {
            throw std::system_error{errno, std::generic_category(), tr("cannot open a pipe")};
        }
        read_end.number = ends[0];
        write_end.number = ends[1];
    }
};

struct ChildProcess::Handles {
    Descriptor to_child;
    Descriptor from_child;
    pid_t id = -1;
};

ChildProcess::ChildProcess(std::vector<std::string> command, const ProcessOptions& options)
    : handles_{std::make_unique<Handles>()} {
    auto& [to_child, from_child, id] = *handles_;
    const std::vector<char*> arguments = argument_pointers(command);

    Descriptor its_input;
    Descriptor its_output;
    Descriptor error_reader;
    Descriptor error_writer;
    Descriptor::open_pipe(its_input, to_child);
    Descriptor::open_pipe(from_child, its_output);
    Descriptor::open_pipe(error_reader, error_writer);
    // Writing to a child that has died or stopped reading must neither kill nor block us.
    ignore_broken_pipes();
    fcntl(to_child.number, F_SETFL, O_NONBLOCK);
    if (options.input_buffer_bytes) {
        resize_pipe(to_child.number, *options.input_buffer_bytes);
    }
    const int log = options.log != nullptr ? fileno(options.log) : -1;

    id = fork();
    if (id < 0) {
        const std::error_code error{errno, std::generic_category()};
        throw std::system_error{error,
                                tr("cannot start {program}", {{"program", command.front()}})};
    }
    if (id == 0) {
        exec_in_child(
            arguments.data(),
            {its_input.number, log >= 0 ? log : its_output.number, log, error_writer.number},
            options.ends_with_thread);
    }
    error_writer.close();
    int error = 0;
    while (read(error_reader.number, &error, sizeof error) < 0 && errno == EINTR) {
    }
    start_error_.assign(error, std::generic_category());
}

ChildProcess::~ChildProcess() {
    kill(handles_->id, SIGKILL);
    kill(-handles_->id, SIGKILL);
    while (waitpid(handles_->id, nullptr, 0) < 0 && errno == EINTR) {
    }
}

bool ChildProcess::can_run(const std::string& program) {
    const auto is_program = [](const std::filesystem::path& file) {
        return access(file.c_str(), X_OK) == 0 && std::filesystem::is_regular_file(file);
    };
    if (program.find('/') != std::string::npos) {
        return is_program(program);
    }
    for (const std::string_view folder :
         split(environment_variable("PATH", "/bin:/usr/bin"), ':')) {
        if (is_program(std::filesystem::path{folder} / program)) {
            return true;
        }
    }
    return false;
}

void ChildProcess::close_input() {
    handles_->to_child.close();
}

std::optional<std::size_t> ChildProcess::write_some(std::string_view bytes) const {
    const int pipe = handles_->to_child.number;
    if (pipe < 0) {
        return std::nullopt;
    }
    return becomes_ready(pipe, POLLOUT, poll_interval)
               ? bytes_transferred(::write(pipe, bytes.data(), bytes.size()))
               : 0;
}

std::optional<std::size_t> ChildProcess::read_some(std::span<char> room) const {
    const int pipe = handles_->from_child.number;
    return becomes_ready(pipe, POLLIN, poll_interval)
               ? bytes_transferred(read(pipe, room.data(), room.size()))
               : 0;
}

ChildProcess::ExitStatus ChildProcess::poll_exit() const {
    // It is left for the destructor to reap, so that its id cannot pass to another process first.
    siginfo_t ending{};
    if (waitid(P_PID, static_cast<id_t>(handles_->id), &ending, WEXITED | WNOHANG | WNOWAIT) != 0) {
        // Where SIGCHLD is ignored, the system reaps the child and keeps no status.
        return {.code = -1};
    }
    if (ending.si_pid == 0) {
        poll(nullptr, 0, poll_interval.count());
        return {};
    }
    return ending.si_code == CLD_EXITED ? ExitStatus{.code = ending.si_status}
                                        : ExitStatus{.signal = ending.si_status};
}

}  // namespace parlor::app
