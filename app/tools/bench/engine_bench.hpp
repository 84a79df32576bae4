#pragma once

#include <cstdint>

#include "app/session/catalog_entry.hpp"

namespace parlor::app {

/// A count of leaves or nodes, and how long they took.
struct Measurement {
    int depth = 0;
    std::uint64_t count = 0;
    double seconds = 0;

    [[nodiscard]] double millions_a_second() const {
        return static_cast<double>(count) / seconds / 1e6;
    }
};

/// The leaves of the game's tree from the start.
[[nodiscard]] Measurement bench_perft(const CatalogEntry& entry, const Options& options = {});

/// The main player's nodes on a fixed set of positions. The count is a signature: it changes only
/// when the search does.
[[nodiscard]] Measurement bench_search(const CatalogEntry& entry, const Options& options = {});

}  // namespace parlor::app
