#include "engine/checkers/tables/crew.hpp"

#include <atomic>
#include <cmath>
#include <mutex>
#include <thread>
#include <vector>

namespace parlor::checkers::endgame {

Crew Crew::part(double from, double to) const {
    if (!on_progress) {
        return *this;
    }
    return {threads, stop,
            [from, to, report = on_progress](double done) { report(std::lerp(from, to, done)); }};
}

void Crew::share(std::size_t count, const std::function<void(std::size_t)>& task) const {
    std::atomic<std::size_t> next = 0;
    std::once_flag first_failure;
    std::exception_ptr failure;
    const auto work = [&](bool reports) {
        try {
            for (std::size_t index = next++; index < count; index = next++) {
                if (stop.stop_requested()) {
                    throw Stopped{};
                }
                if (reports) {
                    on_progress(static_cast<double>(index) / static_cast<double>(count));
                }
                task(index);
            }
        } catch (...) {
            next = count;
            std::call_once(first_failure, [&] { failure = std::current_exception(); });
        }
    };
    {
        std::vector<std::jthread> others;
        for (int started = 1; started < threads; ++started) {
            others.emplace_back(work, false);
        }
        work(on_progress != nullptr);
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

}  // namespace parlor::checkers::endgame
