#include "app/platform/child_process.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "app/platform/c_strings.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

/// Runs between fork and exec, where a program with threads may make only system calls.
[[noreturn]] void become(char* const* arguments, int input, int output) {
    // A group of its own lets its own children be ended with it.
    setpgid(0, 0);
#ifdef __linux__
    // For when this program is killed outright, and no destructor runs.
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    std::signal(SIGPIPE, SIG_DFL);
    dup2(input, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    execvp(arguments[0], arguments);
    constexpr int could_not_run = 127;
    _exit(could_not_run);
}

constexpr int ms_between_checks = 20;

bool has_run_out(const Deadline& patience) {
    return patience.stop.stop_requested() || std::chrono::steady_clock::now() > patience.deadline;
}

void wait_until_ready(int descriptor, short event, const Deadline& patience) {
    pollfd watched{descriptor, event, 0};
    do {
        if (has_run_out(patience)) {
            throw ChildFault{"did not answer in time"};
        }
    } while (poll(&watched, 1, ms_between_checks) <= 0);
}

/// How many bytes a read or a write moved.
std::size_t transferred(ssize_t result) {
    if (result > 0) {
        return static_cast<std::size_t>(result);
    }
    if (result < 0 && (errno == EINTR || errno == EAGAIN)) {
        return 0;
    }
    throw ChildFault{"stopped running"};
}

}  // namespace

ChildProcess::Descriptor::~Descriptor() {
    if (number >= 0) {
        close(number);
    }
}

void ChildProcess::open_pipe(Descriptor& read_end, Descriptor& write_end) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw std::system_error{errno, std::generic_category(), "cannot open a pipe"};
    }
    read_end.number = ends[0];
    write_end.number = ends[1];
}

ChildProcess::ChildProcess(std::vector<std::string> command) {
    const std::vector<char*> arguments = pointers_to(command);

    Descriptor its_input;
    Descriptor its_output;
    open_pipe(its_input, to_child_);
    open_pipe(from_child_, its_output);
    // Writing to a child that has died or stopped reading must neither kill nor block us.
    std::signal(SIGPIPE, SIG_IGN);
    fcntl(to_child_.number, F_SETFL, O_NONBLOCK);

    id_ = fork();
    if (id_ < 0) {
        throw std::system_error{errno, std::generic_category(), "cannot start " + command.front()};
    }
    if (id_ == 0) {
        become(arguments.data(), its_input.number, its_output.number);
    }
}

ChildProcess::~ChildProcess() {
    kill(id_, SIGKILL);
    kill(-id_, SIGKILL);
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
    }
}

std::optional<int> ChildProcess::exit_code(const Deadline& patience) const {
    // It is left for the destructor to reap, so that its id cannot pass to another process first.
    siginfo_t ending{};
    while (waitid(P_PID, static_cast<id_t>(id_), &ending, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           ending.si_pid == 0 && !has_run_out(patience)) {
        poll(nullptr, 0, ms_between_checks);
    }
    return ending.si_code == CLD_EXITED ? std::optional{ending.si_status} : std::nullopt;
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

void ChildProcess::write_line(std::string_view line, const Deadline& patience) const {
    const std::string text = std::string{line} + '\n';
    for (std::string_view rest = text; !rest.empty();) {
        wait_until_ready(to_child_.number, POLLOUT, patience);
        rest.remove_prefix(transferred(write(to_child_.number, rest.data(), rest.size())));
    }
}

std::string ChildProcess::read_line(const Deadline& patience) {
    constexpr std::size_t longest_line = 65'536;
    while (unread_.find('\n') == std::string::npos) {
        if (unread_.size() > longest_line) {
            throw ChildFault{"wrote a line without end"};
        }
        wait_until_ready(from_child_.number, POLLIN, patience);
        std::array<char, 4096> chunk{};
        unread_.append(chunk.data(),
                       transferred(read(from_child_.number, chunk.data(), chunk.size())));
    }
    std::string line = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, line.size() + 1);
    return line;
}

}  // namespace parlor::app
