#pragma once

#include <string>
#include <vector>

namespace parlor::app {

/// The languages that the person has told the system that they read, the best first. Each is
/// written in the system's own way, such as "fr_CA.UTF-8" or "fr-CA".
[[nodiscard]] std::vector<std::string> system_languages();

}  // namespace parlor::app
