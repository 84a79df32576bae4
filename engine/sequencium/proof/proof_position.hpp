#pragma once

#include "engine/search/fixed_list.hpp"
#include "engine/sequencium/chain_finder.hpp"
#include "engine/sequencium/proof/offer_list.hpp"
#include "engine/sequencium/proof/proof_board.hpp"

namespace parlor::sequencium {

/// A position reduced to what decides its winner, in a game where one side wins if the highest
/// numbers are equal. As in a Contest, a region that only one side can enter becomes a secured
/// value and some spare moves. Offers that could never take or raise the lead are forgotten too.
template <typename Set>
class ProofPosition {
public:
    /// The cell that stands for any spare move.
    static constexpr Index spare_move = Set::capacity;

    struct Standing {
        /// The disputed cells in which the side could write.
        Set frontier;
        int secured = 0;
        /// What it would reach if it made one chain of a whole region.
        int ceiling = 0;
        int spare_moves = 0;
        OfferList<Set> offers;
    };

    // A search keeps one of these for each ply, and fills it again for each move.

    void assign(const BasicPosition<Set>& position, Seat favoured, const ProofBoard<Set>& board,
                ChainFinder<Set>& chains) {
        disputed_ = position.empty_cells();
        mover_ = position.mover();
        moves_left_ = position.moves_left();
        favoured_ = favoured;
        for (const Seat side : sides) {
            Standing& standing = standings_[side];
            standing.frontier = position.frontier(side);
            standing.secured = position.highest(side);
            standing.spare_moves = 0;
            standing.offers.clear();
            for (int value = standing.secured + 1; value > 1; --value) {
                Set cells;
                for (const Index cell : standing.frontier) {
                    cells |= position.offer(side, cell) == value ? Set::of(cell) : Set{};
                }
                standing.offers.append(cells, value);
            }
        }
        settle(board, chains);
    }

    /// Becomes the position after the mover of `before` has written its highest value in `cell`.
    void assign_after(const ProofPosition& before, Index cell, const ProofBoard<Set>& board,
                      ChainFinder<Set>& chains) {
        const bool is_spare = cell == spare_move;
        const bool ends_turn = before.moves_left_ == 1;
        disputed_ = is_spare ? before.disputed_ : before.disputed_ - Set::of(cell);
        mover_ = ends_turn ? opponent(before.mover_) : before.mover_;
        moves_left_ = ends_turn ? board.turn_length() : before.moves_left_ - 1;
        favoured_ = before.favoured_;
        for (const Seat side : sides) {
            const Standing& old = before.standings_[side];
            const bool writes = side == before.mover_ && !is_spare;
            const Set touched = writes ? board.neighbours(cell) & disputed_ : Set{};
            const int value = writes ? old.offers.value_in(cell) : 0;
            Standing& standing = standings_[side];
            standing.frontier = (old.frontier & disputed_) | touched;
            standing.secured = std::max(old.secured, value);
            standing.spare_moves = old.spare_moves - (side == before.mover_ && is_spare ? 1 : 0);
            if (value > 0) {
                standing.offers.assign(old.offers, disputed_, touched, value + 1);
            } else {
                standing.offers.assign(old.offers, disputed_);
            }
        }
        settle(board, chains);
    }

    /// The empty cells that both sides can get to. While there are any, nobody is skipped.
    [[nodiscard]] Set disputed() const { return disputed_; }
    /// The parts of them that do not touch each other.
    [[nodiscard]] std::span<const Set> regions() const {
        return {regions_.begin(), regions_.end()};
    }
    [[nodiscard]] Seat mover() const { return mover_; }
    [[nodiscard]] int moves_left() const { return moves_left_; }
    /// The side that wins if the highest numbers are equal.
    [[nodiscard]] Seat favoured() const { return favoured_; }
    [[nodiscard]] const Standing& operator[](Seat side) const { return standings_[side]; }

    /// The least value with which `side` beats its opponent's `value`.
    [[nodiscard]] int least_to_beat(Seat side, int value) const {
        return side == favoured_ ? value : value + 1;
    }

    /// The side that wins if neither secures any more.
    [[nodiscard]] Seat leader() const {
        return standings_[favoured_].secured >= standings_[opponent(favoured_)].secured
                   ? favoured_
                   : opponent(favoured_);
    }

    /// The least value that would give a side the lead, or raise its lead.
    [[nodiscard]] int target(Seat side) const {
        return std::max(standings_[side].secured + 1,
                        least_to_beat(side, standings_[opponent(side)].secured));
    }

private:
    using Offer = OfferList<Set>::Offer;

    void settle(const ProofBoard<Set>& board, ChainFinder<Set>& chains) {
        regions_.clear();
        for (Set left = disputed_; !left.empty();) {
            const Set region = board.lattice().flood(Set::of(left.first()), left);
            left -= region;
            if ((region & standings_[red].frontier).empty()) {
                give_region(blue, region, chains);
            } else if ((region & standings_[blue].frontier).empty()) {
                give_region(red, region, chains);
            } else {
                regions_.push_back(region);
            }
        }
        for (const Seat side : sides) {
            forget_useless_offers(side);
        }
    }

    void give_region(Seat side, Set region, ChainFinder<Set>& chains) {
        Standing& standing = standings_[side];
        disputed_ -= region;
        standing.frontier -= region;
        standing.spare_moves += region.size();
        for (const Offer& offer : standing.offers.all()) {
            for (const Index start : offer.cells& region) {
                const int too_short = target(side) - offer.value;
                if (region.size() <= too_short) {
                    return;
                }
                if (const int length = chains.longest_from(start, region, too_short);
                    length > too_short) {
                    standing.secured = offer.value + length - 1;
                }
            }
        }
    }

    void forget_useless_offers(Seat side) {
        Standing& standing = standings_[side];
        const int least = target(side);
        int ceiling = standing.secured;
        standing.offers.keep([&](const Offer& offer) {
            Set useful;
            for (const Set region : regions_) {
                const int top = offer.value + region.size() - 1;
                if (top >= least && !(offer.cells & region).empty()) {
                    useful |= offer.cells & region;
                    ceiling = std::max(ceiling, top);
                }
            }
            return useful;
        });
        standing.ceiling = ceiling;
    }

    Set disputed_;
    Seat mover_ = red;
    Seat favoured_ = red;
    int moves_left_ = 1;
    BySide<Standing> standings_;
    /// Cells that do not touch take at most half of a grid.
    FixedList<Set, Set::capacity / 2> regions_;
};

}  // namespace parlor::sequencium
