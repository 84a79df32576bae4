#pragma once

#include <chrono>
#include <thread>

namespace parlor::testing {

/// Waits for something that another thread or program does. It gives up only to keep a broken test
/// from hanging, long after even a crowded machine would have got there.
template <typename Condition>
bool wait_until(const Condition& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds{60};
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::microseconds{500});
    }
    return true;
}

}  // namespace parlor::testing
