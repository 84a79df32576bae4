#pragma once

#include "engine/core/cell.hpp"
#include "engine/sequencium/cell_set.hpp"

namespace parlor::sequencium {

inline constexpr int min_side = 3;
inline constexpr int max_side = 12;

/// Which cells there are, and which touch by side or corner.
template <typename Set>
class Lattice {
public:
    explicit Lattice(Extent extent) : extent_{extent} {
        for (int y = 0; y < extent.height; ++y) {
            for (int x = 0; x < extent.width; ++x) {
                all_ |= Set::of(index({x, y}));
            }
            left_edge_ |= Set::of(index({0, y}));
            right_edge_ |= Set::of(index({extent.width - 1, y}));
        }
    }

    [[nodiscard]] Extent extent() const { return extent_; }
    [[nodiscard]] Set all() const { return all_; }

    [[nodiscard]] Index index(Cell cell) const {
        return static_cast<Index>(cell.y) * width() + static_cast<Index>(cell.x);
    }
    [[nodiscard]] Cell cell(Index index) const {
        return {static_cast<int>(index % width()), static_cast<int>(index / width())};
    }

    /// `cells`, and every cell that touches one of them.
    [[nodiscard]] Set around(Set cells) const {
        const Set rows = cells | (cells - left_edge_) >> 1 | (cells - right_edge_) << 1;
        return (rows | rows >> width() | rows << width()) & all_;
    }
    [[nodiscard]] Set around(Index cell) const { return around(Set::of(cell)); }

    /// The part of `open` that is joined to `seeds` by steps within `open`.
    [[nodiscard]] Set flood(Set seeds, Set open) const {
        Set reached;
        for (Set next = seeds & open; next != reached; next = around(next) & open) {
            reached = next;
        }
        return reached;
    }

private:
    [[nodiscard]] std::size_t width() const { return static_cast<std::size_t>(extent_.width); }

    Extent extent_;
    Set all_;
    Set left_edge_;
    Set right_edge_;
};

}  // namespace parlor::sequencium
