#include "app/storage/io_queue.hpp"

#include <utility>

namespace parlor::app {

IoQueue::IoQueue(std::function<void()> on_report)
    : on_report_{std::move(on_report)},
      thread_{[this](const std::stop_token& closing) { run_jobs_in_order(closing); }} {}

void IoQueue::add(std::string subject, Job job) {
    const std::scoped_lock lock{mutex_};
    std::erase_if(waiting_,
                  [&](const QueuedJob& old) { return !subject.empty() && old.subject == subject; });
    waiting_.push_back({std::move(subject), std::move(job)});
    changed_.notify_all();
}

void IoQueue::retry() {
    finish();
    const std::scoped_lock lock{mutex_};
    waiting_.insert(waiting_.begin(), failed_.begin(), failed_.end());
    changed_.notify_all();
}

void IoQueue::finish() {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [this] { return waiting_.empty() && !is_busy_; });
}

std::vector<IoQueue::Report> IoQueue::take_reports() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(reports_, {});
}

void IoQueue::run_jobs_in_order(const std::stop_token& closing) {
    std::unique_lock lock{mutex_};
    while (changed_.wait(lock, closing, [this] { return !waiting_.empty(); })) {
        QueuedJob next = std::move(waiting_.front());
        waiting_.pop_front();
        is_busy_ = true;
        lock.unlock();

        Report report;
        try {
            report.message = next.job();
        } catch (const std::exception& error) {
            report = {error.what(), true};
        }

        lock.lock();
        std::erase_if(failed_, [&](const QueuedJob& old) { return old.subject == next.subject; });
        if (report.is_failure && !next.subject.empty()) {
            failed_.push_back(std::move(next));
        }
        is_busy_ = false;
        changed_.notify_all();
        if (!report.message.empty()) {
            reports_.push_back(std::move(report));
            on_report_();
        }
    }
}

}  // namespace parlor::app
