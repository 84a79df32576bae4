#pragma once

#include <functional>
#include <future>
#include <stop_token>
#include <vector>

namespace parlor::app {

/// Runs `work` on `jobs` threads and waits for them all. Its token is stopped when `stop` is, or
/// when one of them throws; what that threw is thrown again from here.
inline void run_jobs(int jobs, const std::stop_token& stop,
                     const std::function<void(const std::stop_token&)>& work) {
    std::stop_source halt;
    const std::stop_callback pass_on{stop, [&] { halt.request_stop(); }};
    std::vector<std::future<void>> workers(static_cast<std::size_t>(jobs));
    for (std::future<void>& worker : workers) {
        worker = std::async(std::launch::async, [&] {
            try {
                work(halt.get_token());
            } catch (...) {
                halt.request_stop();
                throw;
            }
        });
    }
    for (std::future<void>& worker : workers) {
        worker.get();
    }
}

}  // namespace parlor::app
