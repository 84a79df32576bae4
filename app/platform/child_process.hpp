#pragma once

#include <chrono>
#include <cstdio>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "app/platform/process_error.hpp"

namespace parlor::app {

/// When to stop waiting for a child process.
struct Deadline {
    std::chrono::steady_clock::time_point time;
    std::stop_token stop{};

    [[nodiscard]] bool has_passed() const {
        return stop.stop_requested() || std::chrono::steady_clock::now() > time;
    }
};

struct ProcessOptions {
    /// Takes the child's standard output and standard error. Without it, the output is left for
    /// `read_line` and the errors are dropped.
    std::FILE* log = nullptr;
    /// Has Linux kill the child when the thread that started it ends, which also covers this
    /// program being killed outright. On Windows a child always ends with this program.
    bool ends_with_thread = true;
    /// How much input may wait for the child, if not the system's usual amount.
    std::optional<int> input_buffer_bytes{};
};

/// Another program, with a pipe to its standard input. It ends with this object, and so does
/// whatever it has started.
class ChildProcess {
public:
    /// Is asked many times a second whether to go on, with the time since the child last made
    /// progress. A time spent suspended by Ctrl+Z does not count. It may throw.
    using KeepWaiting = std::function<bool(std::chrono::milliseconds)>;

    /// Both are empty if the program has not ended.
    struct ExitStatus {
        std::optional<int> code{};
        std::optional<int> signal{};
    };

    /// `command` is the program and its arguments; no shell sees them.
    explicit ChildProcess(std::vector<std::string> command, const ProcessOptions& options = {});
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// Whether `program` names an executable file, by its path or on the PATH.
    [[nodiscard]] static bool can_run(const std::string& program);

    [[nodiscard]] static KeepWaiting until(const Deadline& deadline);

    /// Why the program could not be run, if it could not. It then acts as one that ended at once.
    [[nodiscard]] std::error_code start_error() const { return start_error_; }

    /// False if the child no longer reads, or the wait was given up.
    [[nodiscard]] bool write(std::string_view bytes, const KeepWaiting& keep_waiting) const;
    void close_input();

    /// Both throw ProcessError if the child has gone, or the deadline passes.
    void write_line(std::string_view line, const Deadline& deadline) const;
    [[nodiscard]] std::string read_line(const Deadline& deadline);

    [[nodiscard]] ExitStatus wait_for_exit(const KeepWaiting& keep_waiting) const;

private:
    static constexpr std::chrono::milliseconds poll_interval{10};

    // Each system has its own of these four. The functions wait for `poll_interval` at most, and a
    // count of bytes is empty once the child's end has closed.
    struct Handles;
    [[nodiscard]] std::optional<std::size_t> write_some(std::string_view bytes) const;
    [[nodiscard]] std::optional<std::size_t> read_some(std::span<char> room) const;
    [[nodiscard]] ExitStatus poll_exit() const;

    std::unique_ptr<Handles> handles_;
    std::error_code start_error_;
    std::string unread_;
};

}  // namespace parlor::app
