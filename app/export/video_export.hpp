#pragma once

#include <filesystem>
#include <stop_token>

#include "app/session/record.hpp"
#include "engine/core/notation.hpp"

namespace parlor::app {

struct VideoPlan {
    /// In pixels.
    int longer_side = 800;
    /// How many times faster than in the window at its normal speed.
    double speed = 1;
    OnProgress on_progress{};
    std::stop_token stop{};
};

/// Writes a video of a record's moves up to its present one, animated as in the window. Throws
/// InputError, also when a stop is requested, and then leaves `path` as it was.
void export_video(const Record& record, const std::filesystem::path& path, const VideoPlan& plan);

}  // namespace parlor::app
