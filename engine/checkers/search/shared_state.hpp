#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <mutex>

#include "engine/draughts/position.hpp"

namespace parlor::checkers {

/// The outcome of one pass over the root.
struct Pass {
    int depth = 0;
    int score = 0;
    Route best{};
};

/// What the threads of one search share, besides their transposition table.
class SharedSearchState {
public:
    /// Whether a thread is searching this position now, so that the others can start on another
    /// move and find this one in the table later. A wrong answer costs nothing but time.
    [[nodiscard]] bool is_busy(std::uint64_t hash) const {
        return busy_[hash % busy_.size()].load(std::memory_order_relaxed) == hash;
    }
    void enter(std::uint64_t hash) { mark(hash, hash); }
    void leave(std::uint64_t hash) { mark(hash, 0); }

    /// Once one thread has finished a pass, the others give theirs up.
    [[nodiscard]] bool has_finished(int depth) const {
        return finished_depth_.load(std::memory_order_relaxed) >= depth;
    }

    /// The deepest pass so far, which is `offered` if no thread has been as deep before.
    [[nodiscard]] Pass deepest(const Pass& offered) {
        const std::scoped_lock lock{mutex_};
        if (offered.depth > deepest_.depth) {
            deepest_ = offered;
            finished_depth_ = offered.depth;
        }
        return deepest_;
    }

private:
    void mark(std::uint64_t hash, std::uint64_t value) {
        busy_[hash % busy_.size()].store(value, std::memory_order_relaxed);
    }

    std::atomic<int> finished_depth_ = 0;
    std::mutex mutex_;
    Pass deepest_;
    std::array<std::atomic<std::uint64_t>, 4096> busy_{};
};

// The names of version 0.1.
using Teamwork [[deprecated("use SharedSearchState")]] = SharedSearchState;

}  // namespace parlor::checkers
