#pragma once

#include <atomic>

#include "engine/sequencium/proof/proof_key.hpp"

namespace parlor::sequencium {

/// The positions that some thread is searching now, so that the others can try other moves first.
/// It may forget one, which costs only time.
class BusyPositions {
public:
    void enter(ProofKey key) { slots_[place_of(key)].store(key.check, std::memory_order_relaxed); }
    void leave(ProofKey key) { slots_[place_of(key)].store(0, std::memory_order_relaxed); }
    [[nodiscard]] bool contains(ProofKey key) const {
        return slots_[place_of(key)].load(std::memory_order_relaxed) == key.check;
    }

private:
    static constexpr std::size_t slot_count = 4096;

    [[nodiscard]] static std::size_t place_of(ProofKey key) { return key.place % slot_count; }

    std::array<std::atomic<std::uint64_t>, slot_count> slots_{};
};

}  // namespace parlor::sequencium
