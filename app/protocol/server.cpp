#include "app/protocol/server.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <ostream>
#include <thread>

#include "app/console/printable.hpp"
#include "app/protocol/input_line.hpp"
#include "app/protocol/interpreter.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

struct Line {
    InputLine input;
    std::stop_token stop;
};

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
            send(line->input.is_too_long ? "error the line is over 1 MB long"
                                         : interpreter.reply_to(line->input.text, line->stop));
        }
    }};

    // A stop reaches every search sent before it, even one that has yet to begin, and none after.
    std::stop_source stop;
    while (auto line = InputLine::read(input)) {
        const std::string whole = line->is_too_long ? "..." : lowercase(trimmed(line->text));
        if (whole == "stop") {
            std::exchange(stop, std::stop_source{}).request_stop();
        } else if (!whole.empty()) {
            queue.push({std::move(*line), stop.get_token()});
        }
        if (whole == "quit") {
            break;
        }
    }
}

}  // namespace parlor::app
