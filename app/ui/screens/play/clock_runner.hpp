#pragma once

#include <optional>

#include "app/session/session.hpp"
#include "app/ui/services/desk.hpp"

namespace parlor::app::ui {

/// Takes the time that passes in the window off a session's clocks, if it has any.
class ClockRunner {
public:
    ClockRunner(Desk& desk, Session& session) : desk_{desk}, session_{session} {}

    [[nodiscard]] bool is_running() const { return charged_until_.has_value(); }
    /// Charges the seat to move for the time since last asked. Returns whether it has now lost.
    [[nodiscard]] bool charge();
    /// Lets the clock of the seat to move run on, and asks for a frame when its face next changes.
    void run();
    void stop() { charged_until_.reset(); }

private:
    Desk& desk_;
    Session& session_;
    std::optional<Seconds> charged_until_;
};

}  // namespace parlor::app::ui
