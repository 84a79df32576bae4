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
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "app/platform/standard_streams.hpp"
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
                                [[maybe_unused]] bool ends_with_thread) {
    // A process group of its own lets its own children be killed with it.
    setpgid(0, 0);
#ifdef __linux__
    if (ends_with_thread) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    }
#endif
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

constexpr std::chrono::milliseconds poll_interval{10};

/// False if the wait was given up.
bool wait_until_ready(int descriptor, short event, const ChildProcess::KeepWaiting& keep_waiting) {
    pollfd watched{descriptor, event, 0};
    for (std::chrono::milliseconds waited{0}; keep_waiting(waited); waited += poll_interval) {
        if (poll(&watched, 1, poll_interval.count()) > 0) {
            return true;
        }
    }
    return false;
}

/// How many bytes a read or a write moved. Empty if the other end has closed.
std::optional<std::size_t> bytes_transferred(ssize_t result) {
    if (result < 0 && (errno == EINTR || errno == EAGAIN)) {
        return 0;
    }
    return result > 0 ? std::optional{static_cast<std::size_t>(result)} : std::nullopt;
}

ProcessError transfer_error(const Deadline& deadline) {
    return ProcessError{deadline.has_passed() ? tr_later("{program} did not answer in time")
                                              : tr_later("{program} stopped running")};
}

}  // namespace

void ChildProcess::Descriptor::close() {
    if (number >= 0) {
        ::close(std::exchange(number, -1));
    }
}

void ChildProcess::open_pipe(Descriptor& read_end, Descriptor& write_end) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw std::system_error{errno, std::generic_category(), tr("cannot open a pipe")};
    }
    read_end.number = ends[0];
    write_end.number = ends[1];
}

ChildProcess::ChildProcess(std::vector<std::string> command, const ProcessOptions& options) {
    const std::vector<char*> arguments = argument_pointers(command);

    Descriptor its_input;
    Descriptor its_output;
    Descriptor error_reader;
    Descriptor error_writer;
    open_pipe(its_input, to_child_);
    open_pipe(from_child_, its_output);
    open_pipe(error_reader, error_writer);
    // Writing to a child that has died or stopped reading must neither kill nor block us.
    ignore_broken_pipes();
    fcntl(to_child_.number, F_SETFL, O_NONBLOCK);
#ifdef F_SETPIPE_SZ
    if (options.input_buffer_bytes) {
        fcntl(to_child_.number, F_SETPIPE_SZ, *options.input_buffer_bytes);
    }
#endif
    const int log = options.log != nullptr ? fileno(options.log) : -1;

    id_ = fork();
    if (id_ < 0) {
        const std::error_code error{errno, std::generic_category()};
        throw std::system_error{error,
                                tr("cannot start {program}", {{"program", command.front()}})};
    }
    if (id_ == 0) {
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
    kill(id_, SIGKILL);
    kill(-id_, SIGKILL);
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
    }
}

bool ChildProcess::can_run(const std::string& program) {
    const auto is_program = [](const std::filesystem::path& file) {
        return access(file.c_str(), X_OK) == 0 && std::filesystem::is_regular_file(file);
    };
    if (program.find('/') != std::string::npos) {
        return is_program(program);
    }
    const char* const path = std::getenv("PATH");
    for (const std::string_view folder : split(path == nullptr ? "/bin:/usr/bin" : path, ':')) {
        if (is_program(std::filesystem::path{folder} / program)) {
            return true;
        }
    }
    return false;
}

bool ChildProcess::write(std::string_view bytes, const KeepWaiting& keep_waiting) const {
    while (!bytes.empty() && to_child_.number >= 0 &&
           wait_until_ready(to_child_.number, POLLOUT, keep_waiting)) {
        const auto count = bytes_transferred(::write(to_child_.number, bytes.data(), bytes.size()));
        if (!count) {
            break;
        }
        bytes.remove_prefix(*count);
    }
    return bytes.empty();
}

void ChildProcess::write_line(std::string_view line, const Deadline& deadline) const {
    if (!write(std::string{line} + '\n', until(deadline))) {
        throw transfer_error(deadline);
    }
}

std::string ChildProcess::read_line(const Deadline& deadline) {
    constexpr std::size_t longest_line = 65'536;
    while (unread_.find('\n') == std::string::npos) {
        if (unread_.size() > longest_line) {
            throw ProcessError{tr_later("{program} wrote a line without end")};
        }
        std::array<char, 4096> chunk{};
        const auto count =
            wait_until_ready(from_child_.number, POLLIN, until(deadline))
                ? bytes_transferred(read(from_child_.number, chunk.data(), chunk.size()))
                : std::nullopt;
        if (!count) {
            throw transfer_error(deadline);
        }
        unread_.append(chunk.data(), *count);
    }
    std::string line = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, line.size() + 1);
    return line;
}

ChildProcess::ExitStatus ChildProcess::wait_for_exit(const KeepWaiting& keep_waiting) const {
    // It is left for the destructor to reap, so that its id cannot pass to another process first.
    siginfo_t ending{};
    for (std::chrono::milliseconds waited{0};
         waitid(P_PID, static_cast<id_t>(id_), &ending, WEXITED | WNOHANG | WNOWAIT) == 0 &&
         ending.si_pid == 0 && keep_waiting(waited);
         waited += poll_interval) {
        poll(nullptr, 0, poll_interval.count());
    }
    if (ending.si_pid == 0) {
        return {};
    }
    return ending.si_code == CLD_EXITED ? ExitStatus{.code = ending.si_status}
                                        : ExitStatus{.signal = ending.si_status};
}

ChildProcess::KeepWaiting ChildProcess::until(const Deadline& deadline) {
    return [deadline](std::chrono::milliseconds /*waited*/) { return !deadline.has_passed(); };
}

}  // namespace parlor::app
