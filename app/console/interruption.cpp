#include "app/console/interruption.hpp"

#include <atomic>
#include <chrono>
#include <csignal>

#include "app/platform/terminal.hpp"

namespace parlor::app {
namespace {

std::atomic<bool> was_signalled = false;

/// A signal that is being ignored, as under nohup, stays ignored.
void handle_ending_signals(void (*handler)(int)) {
    for (const int number : ending_signals()) {
        if (std::signal(number, handler) == SIG_IGN) {
            std::signal(number, SIG_IGN);
        }
    }
}

}  // namespace

Interruption::Interruption() {
    handle_ending_signals([](int /*number*/) { was_signalled = true; });
    // A signal handler may do no more than set a flag, so a thread turns the flag into a stop.
    watcher_ = std::jthread{[this](const std::stop_token& finished) {
        while (!finished.stop_requested() && !was_signalled) {
            std::this_thread::sleep_for(std::chrono::milliseconds{20});
        }
        source_.request_stop();
    }};
}

// A command that has been stopped is still to give its report, whatever other signals follow.
Interruption::~Interruption() {
    if (!was_signalled) {
        handle_ending_signals(SIG_DFL);
    }
}

}  // namespace parlor::app
