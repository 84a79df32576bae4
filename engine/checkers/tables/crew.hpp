#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <stop_token>

namespace parlor::checkers::endgame {

/// Thrown by a Crew that has been told to stop.
class Stopped : public std::exception {};

/// The threads that share a long job.
struct Crew {
    int threads = 1;
    std::stop_token stop{};
    /// Told on the calling thread how much of the job is done. May be empty.
    std::function<void(double)> on_progress{};

    /// The same crew, for the part of the job that lies between two fractions of it.
    [[nodiscard]] Crew part(double from, double to) const;

    /// Does tasks 0 to `count` - 1, in any order, and passes on what any of them throws.
    void share(std::size_t count, const std::function<void(std::size_t)>& task) const;
};

}  // namespace parlor::checkers::endgame
