#pragma once

#include <array>
#include <atomic>
#include <cstdint>

namespace parlor::checkers {

/// The positions that threads are searching now, so that the others can start on another move and
/// find this one in the table later. It is only advice: a wrong answer costs nothing but time.
class BusyNodes {
public:
    [[nodiscard]] bool contains(std::uint64_t hash) const {
        return slots_[hash % slots_.size()].load(std::memory_order_relaxed) == hash;
    }

    void enter(std::uint64_t hash) { set(hash, hash); }
    void leave(std::uint64_t hash) { set(hash, 0); }

private:
    void set(std::uint64_t hash, std::uint64_t value) {
        slots_[hash % slots_.size()].store(value, std::memory_order_relaxed);
    }

    std::array<std::atomic<std::uint64_t>, 4096> slots_{};
};

}  // namespace parlor::checkers
