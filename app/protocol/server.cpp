#include "app/protocol/server.hpp"

#include <condition_variable>
#include <deque>
#include <istream>
#include <mutex>
#include <optional>
#include <ostream>
#include <thread>

#include "app/console/printable.hpp"
#include "app/protocol/interpreter.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

constexpr std::size_t longest_command = 1U << 20U;

struct Line {
    std::string text;
    bool is_too_long = false;
    std::stop_token stop{};
};

/// Keeps no more than the limit of a line, however long it goes on.
std::optional<Line> read_line(std::streambuf& input) {
    constexpr int end = std::char_traits<char>::eof();
    if (input.sgetc() == end) {
        return std::nullopt;
    }
    Line line;
    for (int c = input.sbumpc(); c != end && c != '\n'; c = input.sbumpc()) {
        line.is_too_long = line.text.size() == longest_command;
        if (!line.is_too_long) {
            line.text += static_cast<char>(c);
        }
    }
    return line;
}

class LineQueue {
public:
    void push(Line line) {
        const std::scoped_lock lock{mutex_};
        lines_.push_back(std::move(line));
        changed_.notify_one();
    }

    /// Waits for a line. Empty once there is none left and `closing` is requested.
    std::optional<Line> pop(const std::stop_token& closing) {
        std::unique_lock lock{mutex_};
        if (!changed_.wait(lock, closing, [this] { return !lines_.empty(); })) {
            return std::nullopt;
        }
        Line line = std::move(lines_.front());
        lines_.pop_front();
        return line;
    }

private:
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Line> lines_;
};

}  // namespace

void serve_protocol(Catalog games, std::uint64_t seed, std::istream& input, std::ostream& output) {
    const auto send = [&output](const std::string& line) {
        output << printable(line) << std::endl;
    };
    Interpreter interpreter{games, seed, send};
    LineQueue queue;
    const std::jthread worker{[&](const std::stop_token& closing) {
        while (const auto line = queue.pop(closing)) {
            send(line->is_too_long ? "error the line is over 1 MB long"
                                   : interpreter.reply_to(line->text, line->stop));
        }
    }};

    // A stop reaches every search sent before it, even one that has yet to begin, and none after.
    std::stop_source stop;
    while (auto line = read_line(*input.rdbuf())) {
        constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
        if (line->text.starts_with(byte_order_mark)) {
            line->text.erase(0, byte_order_mark.size());
        }
        const std::string whole = line->is_too_long ? "..." : lowercase(trimmed(line->text));
        if (whole == "stop") {
            std::exchange(stop, std::stop_source{}).request_stop();
        } else if (!whole.empty()) {
            line->stop = stop.get_token();
            queue.push(std::move(*line));
        }
        if (whole == "quit") {
            break;
        }
    }
}

}  // namespace parlor::app
