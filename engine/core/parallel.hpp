#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <stop_token>

namespace parlor {

/// How many threads this machine can run at once; at least one.
[[nodiscard]] int core_count();
/// All cores but one, which is left for the window or the person's other programs; at least one.
[[nodiscard]] int spare_core_count();

/// Calls `work` once on each of `threads` threads, of which the caller's is one, and waits for them
/// all. Its token is stopped when `stop` is, or when one call throws; the first exception is thrown
/// again from here. Use it where each thread keeps state from one task to the next.
void run_on_threads(int threads, const std::stop_token& stop,
                    const std::function<void(const std::stop_token&)>& work);

/// Thrown by a ParallelFor that has been told to stop.
class Stopped : public std::exception {};

/// A loop whose iterations are shared among threads.
struct ParallelFor {
    int threads = 1;
    std::stop_token stop{};
    /// Is given the fraction of the job that is done, on the calling thread. May be empty.
    std::function<void(double)> on_progress{};

    /// The same loop, for the part of the job that lies between two fractions of it.
    [[nodiscard]] ParallelFor part(double from, double to) const;

    /// Does tasks 0 to `count` - 1, in any order, and passes on what any of them throws.
    void run(std::size_t count, const std::function<void(std::size_t)>& task) const;

    [[deprecated("use run")]] void share(std::size_t count,
                                         const std::function<void(std::size_t)>& task) const {
        run(count, task);
    }
};

}  // namespace parlor
