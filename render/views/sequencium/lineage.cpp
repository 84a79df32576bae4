#include "render/views/sequencium/lineage.hpp"

#include "engine/sequencium/state.hpp"

namespace parlor::render::views::sequencium {

Lineage::Lineage(const Match& match) : position_{position_of(match.state())} {
    for (std::size_t ply = 0; ply < match.ply(); ++ply) {
        births_.at(position_.lattice().index(to_entry(match.move_at(ply)).cell)) = ply + 1;
    }
    for (const Index cell : position_.empty_cells()) {
        births_.at(cell) = match.ply() + 1;
    }
}

std::optional<Index> Lineage::parent(Seat side, Index cell, int value) const {
    std::optional<Index> latest;
    for (const Index candidate : position_.parents(side, cell, value)) {
        if (births_[candidate] <= births_[cell] &&
            (!latest || births_[candidate] > births_[*latest])) {
            latest = candidate;
        }
    }
    return latest;
}

Index Lineage::tip(Seat side) const {
    std::optional<Index> earliest;
    for (const Index cell : position_.cells(side)) {
        if (position_.value(cell) == position_.highest(side) &&
            (!earliest || births_[cell] < births_[*earliest])) {
            earliest = cell;
        }
    }
    return earliest.value();
}

LargeSet Lineage::longest_chain(Seat side) const {
    LargeSet chain;
    for (std::optional cell = tip(side); cell; cell = parent(side, *cell, position_.value(*cell))) {
        chain |= LargeSet::of(*cell);
    }
    return chain;
}

}  // namespace parlor::render::views::sequencium
