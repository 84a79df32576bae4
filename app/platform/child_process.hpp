#pragma once

#include <chrono>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::app {

/// Another program has misbehaved. The message completes a sentence about it: "stopped running".
class ChildFault : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// How long to wait for a child.
struct Deadline {
    std::chrono::steady_clock::time_point deadline;
    std::stop_token stop{};
};

/// Another program, spoken to in lines on its standard input and output. What it writes to
/// standard error is dropped. It ends with this object, and so does whatever it has started.
class ChildProcess {
public:
    /// `command` is the program and its arguments; no shell sees them.
    explicit ChildProcess(std::vector<std::string> command);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// Whether `program` names an executable file, by its path or on the PATH.
    [[nodiscard]] static bool can_run(const std::string& program);

    /// Both throw ChildFault if the child has gone, or outlasts `patience`.
    void write_line(std::string_view line, const Deadline& patience) const;
    [[nodiscard]] std::string read_line(const Deadline& patience);

    /// Waits for it to end. Empty if a signal ends it, or it outlasts `patience`.
    [[nodiscard]] std::optional<int> exit_code(const Deadline& patience) const;

private:
    /// Closes its file descriptor.
    struct Descriptor {
        int number = -1;

        Descriptor() = default;
        Descriptor(const Descriptor&) = delete;
        Descriptor& operator=(const Descriptor&) = delete;
        ~Descriptor();
    };

    static void open_pipe(Descriptor& read_end, Descriptor& write_end);

    Descriptor to_child_;
    Descriptor from_child_;
    int id_ = -1;
    std::string unread_;
};

}  // namespace parlor::app
