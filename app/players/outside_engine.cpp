#include "app/players/outside_engine.hpp"

#include <future>
#include <thread>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

Deadline deadline_after(Milliseconds time, std::stop_token stop) {
    return {std::chrono::steady_clock::now() + time, std::move(stop)};
}

Move move_in_reply(const State& state, std::string_view reply) {
    constexpr std::string_view key = "move=";
    for (const std::string_view word : words(reply)) {
        if (!word.starts_with(key)) {
            continue;
        }
        try {
            return state.read_move(word.substr(key.size()));
        } catch (const InputError&) {
            throw ProcessError{tr_later("{program} chose the illegal move {reply}"),
                               in_quotes(word.substr(key.size()))};
        }
    }
    throw ProcessError{tr_later("{program} answered go without a move")};
}

bool begins_with(const Match& match, const std::vector<Move>& moves) {
    for (std::size_t ply = 0; ply < moves.size(); ++ply) {
        if (ply >= match.ply() || match.move_at(ply) != moves[ply]) {
            return false;
        }
    }
    return true;
}

}  // namespace

/// The system ends a child along with the thread that started it, and the window thinks on a new
/// thread for every move. So the child is started by a thread of its own, which waits for its end.
class OutsideEngine::Process {
public:
    explicit Process(const std::vector<std::string>& command) {
        std::packaged_task<void()> start{[&] { child_.emplace(command); }};
        std::future<void> started = start.get_future();
        parent_ = std::jthread{[start = std::move(start), ended = end_.get_future()]() mutable {
            start();
            ended.wait();
        }};
        started.get();
    }

    [[nodiscard]] ChildProcess& child() { return *child_; }

private:
    // Destroyed from the last: the child ends, the broken promise wakes its parent, and that is
    // joined.
    std::jthread parent_;
    std::promise<void> end_;
    std::optional<ChildProcess> child_;
};

OutsideEngine::OutsideEngine(Setup setup) : setup_{std::move(setup)} {}

OutsideEngine::~OutsideEngine() {
    try {
        if (process_) {
            ask("quit", deadline_after(Milliseconds{500}, {}));
        }
    } catch (const ProcessError&) {
        // It is about to be ended anyway.
    }
}

void OutsideEngine::prepare(const Match& match, const std::stop_token& stop) {
    if (!process_) {
        process_ = std::make_unique<Process>(setup_.command);
        known_start_.reset();
    }
    try {
        send_history(match, deadline_after(setup_.grace, stop));
    } catch (const ProcessError&) {
        process_.reset();
        throw;
    }
}

Decision OutsideEngine::choose(const Match& match, const Request& request) {
    prepare(match, request.stop);
    try {
        const Milliseconds allowed = request.limits.time.value_or(Milliseconds{0}) + setup_.grace;
        const std::string go = fmt::format("go {}", fmt::join(setup_.go_arguments, " "));
        const std::string reply =
            ask(std::string{trimmed(go)}, deadline_after(allowed, request.stop));
        return {.move = move_in_reply(match.state(), reply)};
    } catch (const ProcessError&) {
        process_.reset();
        throw;
    }
}

std::string OutsideEngine::ask(const std::string& command, const Deadline& deadline) {
    process_->child().write_line(command, deadline);
    while (true) {
        std::string line = process_->child().read_line(deadline);
        const auto parts = words(line);
        if (parts.empty() || parts.front() == "info") {
            continue;
        }
        if (parts.front() != "ok") {
            throw ProcessError{tr_later("{program} answered {command} with {reply}"),
                               in_quotes(line), in_quotes(command)};
        }
        return line;
    }
}

void OutsideEngine::send_history(const Match& match, const Deadline& deadline) {
    const StatePtr& start = match.state_at(0);
    if (start != known_start_ || !begins_with(match, known_moves_)) {
        const GameInfo& info = match.game().info();
        const Options options = resolve_options(info.options, start->options(), Frontend::Protocol);
        std::string command = "new " + info.name;
        // Only those that the state names, since an older engine refuses an option that it lacks.
        for (const auto& [key, value] : start->options()) {
            command += fmt::format(" {}={}", key, value);
        }
        ask(command, deadline);
        if (start->text() != match.game().start(options)->text()) {
            ask("position " + start->text(), deadline);
        }
        known_start_ = start;
        known_moves_.clear();
    }
    if (known_moves_.size() < match.ply()) {
        std::string command = "play";
        for (std::size_t ply = known_moves_.size(); ply < match.ply(); ++ply) {
            command += " " + match.state_at(ply)->move_text(match.move_at(ply));
            known_moves_.push_back(match.move_at(ply));
        }
        ask(command, deadline);
    }
}

}  // namespace parlor::app
