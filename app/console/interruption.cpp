#include "app/console/interruption.hpp"

#include <atomic>
#include <chrono>
#include <csignal>

#include "app/platform/terminal.hpp"

namespace parlor::app {
namespace {

std::atomic<bool> was_signalled = false;

}  // namespace

Interruption::Interruption() {
    for (const int number : ending_signals()) {
        // A signal that is being ignored, as under nohup, stays ignored.
        if (std::signal(number, [](int /*number*/) { was_signalled = true; }) == SIG_IGN) {
            std::signal(number, SIG_IGN);
        }
    }
    // A signal handler may do no more than set a flag, so a thread turns the flag into a stop.
    watcher_ = std::jthread{[this](const std::stop_token& finished) {
        while (!finished.stop_requested() && !was_signalled) {
            std::this_thread::sleep_for(std::chrono::milliseconds{20});
        }
        source_.request_stop();
    }};
}

}  // namespace parlor::app
