#pragma once

#include <cstddef>

#include "app/session/catalog_entry.hpp"

namespace parlor::app {

/// The frames of animations, each timed from the start of drawing until it has been presented.
struct FrameTimes {
    Extent size;
    std::size_t frames = 0;
    /// Frames that came more than half a frame late.
    std::size_t dropped = 0;
    double median_ms = 0;
    double p99_ms = 0;
    double worst_ms = 0;
};

/// Opens the real window on a game between two computers at the top level, each thinking while the
/// other's move is shown. It takes 25 seconds, or until the game is over.
[[nodiscard]] FrameTimes bench_frames(Catalog games, const CatalogEntry& entry,
                                      const Options& options);

}  // namespace parlor::app
