#include "app/platform/child_process.hpp"

#include <array>

#include "engine/core/translation.hpp"

namespace parlor::app {
namespace {

/// Repeats a read or a write until it moves some bytes. It gives 0 if it cannot, or is given up.
template <typename Transfer>
std::size_t transfer_some(const Transfer& transfer, std::chrono::milliseconds interval,
                          const ChildProcess::KeepWaiting& keep_waiting) {
    for (std::chrono::milliseconds waited{0}; keep_waiting(waited); waited += interval) {
        if (const std::optional<std::size_t> count = transfer(); count != 0U) {
            return count.value_or(0);
        }
    }
    return 0;
}

ProcessError transfer_error(const Deadline& deadline) {
    return ProcessError{deadline.has_passed() ? tr_later("{program} did not answer in time")
                                              : tr_later("{program} stopped running")};
}

}  // namespace

bool ChildProcess::write(std::string_view bytes, const KeepWaiting& keep_waiting) const {
    while (!bytes.empty()) {
        const std::size_t count =
            transfer_some([&] { return write_some(bytes); }, poll_interval, keep_waiting);
        if (count == 0) {
            return false;
        }
        bytes.remove_prefix(count);
    }
    return true;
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
        const std::size_t count =
            transfer_some([&] { return read_some(chunk); }, poll_interval, until(deadline));
        if (count == 0) {
            throw transfer_error(deadline);
        }
        unread_.append(chunk.data(), count);
    }
    std::string line = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, line.size() + 1);
    if (line.ends_with('\r')) {
        line.pop_back();
    }
    return line;
}

ChildProcess::ExitStatus ChildProcess::wait_for_exit(const KeepWaiting& keep_waiting) const {
    for (std::chrono::milliseconds waited{0};; waited += poll_interval) {
        if (const ExitStatus status = poll_exit();
            status.code || status.signal || !keep_waiting(waited)) {
            return status;
        }
    }
}

ChildProcess::KeepWaiting ChildProcess::until(const Deadline& deadline) {
    return [deadline](std::chrono::milliseconds /*waited*/) { return !deadline.has_passed(); };
}

}  // namespace parlor::app
