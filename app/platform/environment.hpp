#pragma once

#include <cstdlib>
#include <string_view>

namespace parlor::app {

/// The variable's value, or `otherwise` if it is not set.
[[nodiscard]] inline std::string_view environment_variable(const char* name,
                                                           std::string_view otherwise = {}) {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : otherwise;
}

}  // namespace parlor::app
