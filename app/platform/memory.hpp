#pragma once

#include <cstdint>

namespace parlor::app {

/// How much memory the machine has, or 0 if the system does not say.
[[nodiscard]] std::int64_t installed_megabytes();

}  // namespace parlor::app
