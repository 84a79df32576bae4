#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace parlor::app {

/// Does slow jobs, such as writing to disk, in order on a thread of its own, so that no frame
/// waits for them. All that were asked for are done before it is destroyed.
class IoQueue {
public:
    /// Returns something to tell the user, or nothing. An exception's message is told too.
    using Job = std::function<std::string()>;

    struct Report {
        std::string message;
        bool is_failure = false;
    };

    /// `on_report` is called on the queue's thread, to wake whoever will `take_reports`.
    explicit IoQueue(std::function<void()> on_report);

    /// A job takes the place of a waiting one with the same `subject`, unless that is empty.
    void add(std::string subject, Job job);
    /// Queues again the jobs with a subject that failed, and have not been replaced since.
    void retry();
    /// Waits until there is nothing left to do.
    void finish();
    [[nodiscard]] std::vector<Report> take_reports();

private:
    struct QueuedJob {
        std::string subject;
        Job job;
    };

    void run_jobs_in_order(const std::stop_token& closing);

    std::function<void()> on_report_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<QueuedJob> waiting_;
    std::deque<QueuedJob> failed_;
    bool is_busy_ = false;
    std::vector<Report> reports_;
    std::jthread thread_;
};

}  // namespace parlor::app
