#include "engine/core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <thread>
#include <vector>

namespace parlor {

int core_count() {
    return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

int spare_core_count() {
    return std::max(1, core_count() - 1);
}

void run_on_threads(int threads, const std::stop_token& stop,
                    const std::function<void(const std::stop_token&)>& work) {
    std::stop_source halt;
    const std::stop_callback pass_on{stop, [&] { halt.request_stop(); }};
    std::atomic<bool> has_failed = false;
    std::exception_ptr failure;
    const auto guarded = [&](const auto& action) {
        try {
            action();
        } catch (...) {
            if (!has_failed.exchange(true)) {
                failure = std::current_exception();
            }
            halt.request_stop();
        }
    };
    const auto do_work = [&] { work(halt.get_token()); };

    std::vector<std::jthread> others;
    // Starting a thread can fail too, and those that have started must then be stopped.
    guarded([&] {
        for (int started = 1; started < threads; ++started) {
            others.emplace_back([&] { guarded(do_work); });
        }
        do_work();
    });
    others.clear();
    if (failure) {
        std::rethrow_exception(failure);
    }
}

ParallelFor ParallelFor::part(double from, double to) const {
    if (!on_progress) {
        return *this;
    }
    return {threads, stop,
            [from, to, report = on_progress](double done) { report(std::lerp(from, to, done)); }};
}

void ParallelFor::run(std::size_t count, const std::function<void(std::size_t)>& task) const {
    const std::thread::id caller = std::this_thread::get_id();
    std::atomic<std::size_t> next = 0;
    run_on_threads(threads, stop, [&](const std::stop_token& halt) {
        const bool reports = on_progress && std::this_thread::get_id() == caller;
        for (std::size_t index = next++; index < count; index = next++) {
            if (halt.stop_requested()) {
                throw Stopped{};
            }
            if (reports) {
                on_progress(static_cast<double>(index) / static_cast<double>(count));
            }
            task(index);
        }
    });
}

}  // namespace parlor
