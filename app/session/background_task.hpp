#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <optional>
#include <stop_token>
#include <thread>
#include <utility>

namespace parlor::app {

/// Runs one job at a time on a worker thread. Starting another, cancelling, or destroying this
/// stops the job and drops its answer, so a late one can never be taken for a fresh one.
template <typename Result>
class BackgroundTask {
public:
    /// `on_done` is called on the worker thread, to wake whoever will `take` the result.
    explicit BackgroundTask(std::function<void()> on_done) : on_done_{std::move(on_done)} {}

    void start(std::function<Result(const std::stop_token&)> job) {
        cancel();
        std::packaged_task<Result(const std::stop_token&)> task{std::move(job)};
        result_ = task.get_future();
        worker_ = std::jthread{[this, task = std::move(task)](const std::stop_token& stop) mutable {
            task(stop);
            on_done_();
        }};
    }

    void cancel() {
        worker_ = {};
        result_ = {};
    }

    /// From `start` until the result is taken or dropped.
    [[nodiscard]] bool is_pending() const { return result_.valid(); }

    [[nodiscard]] bool is_ready() const {
        return is_pending() &&
               result_.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    }

    /// Blocks until a pending job is done.
    void wait() const {
        if (is_pending()) {
            result_.wait();
        }
    }

    /// Never waits. Throws whatever the job threw.
    [[nodiscard]] std::optional<Result> take() {
        if (!is_ready()) {
            return std::nullopt;
        }
        return result_.get();
    }

private:
    std::function<void()> on_done_;
    std::future<Result> result_;
    std::jthread worker_;
};

}  // namespace parlor::app
