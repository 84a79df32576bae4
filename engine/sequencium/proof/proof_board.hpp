#pragma once

#include <vector>

#include "engine/sequencium/position.hpp"

namespace parlor::sequencium {

/// What stays the same throughout a proof: the grid, its symmetries and the length of a turn.
template <typename Set>
class ProofBoard {
public:
    /// Where a reflection or a rotation takes each cell.
    using Symmetry = std::array<std::uint8_t, Set::capacity>;

    explicit ProofBoard(const BasicPosition<Set>& root)
        : lattice_{root.lattice()}, turn_length_{static_cast<int>(root.turns())} {
        for (const Index cell : lattice_.all()) {
            neighbours_[cell] = lattice_.around(cell) - Set::of(cell);
        }
        const Extent extent = lattice_.extent();
        const unsigned count = extent.width == extent.height ? 8 : 4;
        for (unsigned kind = 1; kind < count; ++kind) {
            Symmetry& symmetry = symmetries_.emplace_back();
            for (const Index index : lattice_.all()) {
                Cell cell = lattice_.cell(index);
                cell.x = (kind & 1U) != 0 ? extent.width - 1 - cell.x : cell.x;
                cell.y = (kind & 2U) != 0 ? extent.height - 1 - cell.y : cell.y;
                cell = (kind & 4U) != 0 ? Cell{cell.y, cell.x} : cell;
                symmetry[index] = static_cast<std::uint8_t>(lattice_.index(cell));
            }
        }
    }

    [[nodiscard]] const Lattice<Set>& lattice() const { return lattice_; }
    [[nodiscard]] int turn_length() const { return turn_length_; }
    [[nodiscard]] Set neighbours(Index cell) const { return neighbours_[cell]; }
    /// All but the one that moves nothing.
    [[nodiscard]] const std::vector<Symmetry>& symmetries() const { return symmetries_; }

private:
    Lattice<Set> lattice_;
    int turn_length_;
    std::array<Set, Set::capacity> neighbours_{};
    std::vector<Symmetry> symmetries_;
};

}  // namespace parlor::sequencium
