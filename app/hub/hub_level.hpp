#pragma once

#include <optional>

#include "app/hub/hub_message.hpp"
#include "app/players/time_manager.hpp"

namespace parlor::app {

/// How long a search may be, as Hub's `level` commands say.
struct HubLevel {
    Limits limits{};
    std::optional<ClockReading> clock{};

    /// This level with the limits of one more command. Throws InputError for a wrong value.
    [[nodiscard]] HubLevel with(const HubMessage& level) const;
};

}  // namespace parlor::app
