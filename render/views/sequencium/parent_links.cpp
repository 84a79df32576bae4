#include "render/views/sequencium/parent_links.hpp"

#include "engine/sequencium/state.hpp"

namespace parlor::render::views::sequencium {

ParentLinks::ParentLinks(const Match& match) : position_{position_of(match.state())} {
    for (std::size_t ply = 0; ply < match.ply(); ++ply) {
        filled_at_.at(position_.lattice().index(to_entry(match.move_at(ply)).cell)) = ply + 1;
    }
    for (const Index cell : position_.empty_cells()) {
        filled_at_.at(cell) = match.ply() + 1;
    }
}

std::optional<Index> ParentLinks::parent(Seat side, Index cell, int value) const {
    std::optional<Index> latest;
    for (const Index candidate : position_.parents(side, cell, value)) {
        if (filled_at_[candidate] <= filled_at_[cell] &&
            (!latest || filled_at_[candidate] > filled_at_[*latest])) {
            latest = candidate;
        }
    }
    return latest;
}

Index ParentLinks::tip(Seat side) const {
    std::optional<Index> earliest;
    for (const Index cell : position_.cells(side)) {
        if (position_.value(cell) == position_.highest(side) &&
            (!earliest || filled_at_[cell] < filled_at_[*earliest])) {
            earliest = cell;
        }
    }
    return earliest.value();
}

LargeSet ParentLinks::longest_chain(Seat side) const {
    LargeSet chain;
    for (std::optional cell = tip(side); cell; cell = parent(side, *cell, position_.value(*cell))) {
        chain |= LargeSet::of(*cell);
    }
    return chain;
}

}  // namespace parlor::render::views::sequencium
