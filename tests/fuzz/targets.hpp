#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::fuzz {

/// A reader, and what must hold of it whatever it is given.
struct Target {
    std::string_view name;
    /// Returns whether the reader accepted the input. Throws if it fails with anything but an
    /// InputError, or if what it read does not survive being written and read again.
    bool (*check)(std::string_view input);
    /// Sound inputs to start from.
    std::vector<std::string> (*seeds)();
};

[[nodiscard]] std::span<const Target> targets();

}  // namespace parlor::fuzz
