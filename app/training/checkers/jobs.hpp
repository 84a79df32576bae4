#pragma once

#include <atomic>
#include <future>
#include <vector>

namespace parlor::checkers {

/// Calls `task` with each number below `count`, on `jobs` threads.
template <typename Task>
void share_out(std::size_t count, unsigned jobs, const Task& task) {
    std::atomic<std::size_t> taken = 0;
    std::vector<std::future<void>> workers(jobs);
    for (std::future<void>& worker : workers) {
        worker = std::async(std::launch::async, [&] {
            for (std::size_t number = taken++; number < count; number = taken++) {
                task(number);
            }
        });
    }
    for (std::future<void>& worker : workers) {
        worker.get();
    }
}

}  // namespace parlor::checkers
