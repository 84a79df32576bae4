#pragma once

#include <span>

#include "engine/sequencium/cell_set.hpp"

namespace parlor::sequencium {

/// The values that a side could write, the highest first, each with the cells in which it is the
/// highest that fits. There are only a few, so this is quicker than a value for every cell.
template <typename Set>
class OfferList {
public:
    struct Offer {
        Set cells;
        int value = 0;
    };

    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] std::span<const Offer> all() const { return {offers_.data(), size_}; }
    /// The cells with the highest value, in which the best chain could go on.
    [[nodiscard]] Set heads() const { return empty() ? Set{} : offers_[0].cells; }

    /// 0 if the cell has none.
    [[nodiscard]] int value_in(Index cell) const {
        for (const Offer& offer : all()) {
            if (offer.cells.contains(cell)) {
                return offer.value;
            }
        }
        return 0;
    }

    void clear() { size_ = 0; }

    /// The value must be below all the others. Without cells, nothing is added.
    void append(Set cells, int value) {
        if (!cells.empty()) {
            offers_[size_++] = {cells, value};
        }
    }

    /// Becomes the part of `before` that lies in `open`, with `raised` cells at `value` or more.
    void assign(const OfferList& before, Set open, Set raised = {}, int value = 0) {
        clear();
        std::size_t next = 0;
        for (; next < before.size_ && before.offers_[next].value > value; ++next) {
            append(before.offers_[next].cells & open, before.offers_[next].value);
            raised -= before.offers_[next].cells;
        }
        if (next < before.size_ && before.offers_[next].value == value) {
            raised |= before.offers_[next++].cells & open;
        }
        append(raised, value);
        for (; next < before.size_; ++next) {
            append((before.offers_[next].cells & open) - raised, before.offers_[next].value);
        }
    }

    /// Replaces each offer's cells with the part of them that `kept` returns.
    template <typename Kept>
    void keep(const Kept& kept) {
        const std::span<const Offer> before = all();
        clear();
        for (const Offer offer : before) {
            append(kept(offer), offer.value);
        }
    }

private:
    /// Each value needs an empty cell, and a filled one to follow from.
    std::array<Offer, Set::capacity / 2> offers_{};
    std::size_t size_ = 0;
};

}  // namespace parlor::sequencium
