#pragma once

#include <algorithm>

#include "app/cli/command.hpp"
#include "app/storage/settings.hpp"
#include "engine/core/text.hpp"

namespace parlor::app::cli {

/// Reads the value of `--speed`. Throws UsageError.
[[nodiscard]] inline Speed speed_named(const std::string& name) {
    const auto found = std::ranges::find(speeds, name, &Speed::name);
    if (found == speeds.end()) {
        std::vector<std::string> names(speeds.size());
        std::ranges::transform(speeds, names.begin(), &Speed::name);
        throw UsageError{tr("--speed must be {choices}, not {text}",
                            {{"choices", one_of(names)}, {"text", in_quotes(name)}})};
    }
    return *found;
}

}  // namespace parlor::app::cli
