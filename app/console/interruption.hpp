#pragma once

#include <stop_token>
#include <thread>

namespace parlor::app {

/// While it lives, it turns Ctrl+C, a hang-up or a request to terminate into a stop, so that a long
/// command can tidy up and say how far it got.
class Interruption {
public:
    Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    ~Interruption();

    [[nodiscard]] std::stop_token token() const { return source_.get_token(); }

private:
    std::stop_source source_;
    std::jthread watcher_;
};

}  // namespace parlor::app
