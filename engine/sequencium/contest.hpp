#pragma once

#include "engine/core/random.hpp"
#include "engine/sequencium/chain_finder.hpp"

namespace parlor::sequencium {

/// The empty cells that a side could ever get to.
template <typename Set>
[[nodiscard]] Set reach(const BasicPosition<Set>& position, Seat side) {
    return position.lattice().flood(position.frontier(side), position.empty_cells());
}

/// A position reduced to the cells that both sides can still reach, which are called disputed.
///
/// A region that only one side can enter is settled: that side will get the region's longest chain
/// whatever happens, since the game goes on until nobody can move. All that remains of the region
/// is that value, and a number of spare moves.
template <typename Set>
class Contest {
public:
    Contest(const BasicPosition<Set>& position, ChainFinder<Set>& chains)
        : position_{position}, disputed_{position.empty_cells()} {
        settle(chains);
    }

    [[nodiscard]] const BasicPosition<Set>& position() const { return position_; }
    [[nodiscard]] Seat mover() const { return position_.mover(); }
    /// The empty cells that both sides can get to. While there are any, nobody is skipped.
    [[nodiscard]] Set disputed() const { return disputed_; }
    /// The value that a side reaches at the least.
    [[nodiscard]] int secured(Seat side) const { return secured_[side]; }

    /// The value that a side reaches at the most: if it made one chain of a whole region.
    [[nodiscard]] BySide<int> ceilings() const {
        BySide<int> ceilings = secured_;
        for (Set left = disputed_; !left.empty();) {
            const Set region = position_.lattice().flood(Set::of(left.first()), left);
            left -= region;
            for (const Seat side : sides) {
                ceilings[side] =
                    std::max(ceilings[side], top_offer(side, region) + region.size() - 1);
            }
        }
        return ceilings;
    }

    [[nodiscard]] int top_offer(Seat side, Set cells) const {
        int top = 0;
        for (const Index cell : position_.frontier(side) & cells) {
            top = std::max(top, position_.offer(side, cell));
        }
        return top;
    }

    /// The cells worth trying: the disputed ones, and one that stands for every spare move.
    [[nodiscard]] Set choices() const {
        const Set frontier = position_.frontier(mover());
        const Set spare = frontier - disputed_;
        return spare.empty() ? frontier : (frontier & disputed_) | Set::of(spare.first());
    }

    [[nodiscard]] Contest after(Index cell, ChainFinder<Set>& chains) const {
        Contest next = *this;
        next.position_.play(cell, position_.offer(mover(), cell));
        if (disputed_.contains(cell)) {
            next.disputed_ -= Set::of(cell);
            next.settle(chains);
        } else {
            --next.spare_moves_[mover()];
        }
        return next;
    }

    /// Lifts the side that is behind to just behind. That changes the margin but never the winner,
    /// and gives many more contests the same hash.
    void forget_margin() {
        for (const Seat side : sides) {
            secured_[side] = std::max(secured_[side], secured_[opponent(side)] - 1);
        }
    }

    /// Positions share a hash if they differ only in what can no longer matter: numbers that are
    /// walled in, the shape of settled regions, the colours, or the same amount added to every
    /// value.
    [[nodiscard]] std::uint64_t hash() const {
        constexpr std::uint64_t odd_multiplier = 0x9E3779B97F4A7C15;
        auto hash = static_cast<std::uint64_t>(position_.moves_left());
        const auto mix = [&](auto item) {
            hash = (std::rotl(hash, 23) ^ static_cast<std::uint64_t>(item)) * odd_multiplier;
        };
        const auto mix_set = [&](Set cells) {
            for (const std::uint64_t word : cells.words()) {
                hash = scramble(hash) ^ word;
            }
            hash = scramble(hash);
        };
        mix_set(disputed_);
        const int base = secured_[mover()];
        for (const Seat side : {mover(), opponent(mover())}) {
            const Set frontier = position_.frontier(side) & disputed_;
            mix(secured_[side] - base);
            mix(spare_moves_[side]);
            // From this offer down, not even every cell that is left would beat what is secured.
            const int useless = secured_[side] - disputed_.size() + 1;
            for (const Index cell : frontier) {
                mix(std::max(position_.offer(side, cell), useless) - base);
            }
            mix_set(frontier);
        }
        return hash;
    }

private:
    void settle(ChainFinder<Set>& chains) {
        const Set before = disputed_;
        for (const Seat side : sides) {
            const Seat rival = opponent(side);
            const Set own = before - position_.lattice().flood(position_.frontier(rival), before);
            secured_[side] = std::max(secured_[side], position_.highest(side));
            if (!own.empty()) {
                secured_[side] = chains.best(position_, side, own, secured_[side]).top;
                spare_moves_[side] += own.size();
                disputed_ -= own;
            }
        }
    }

    BasicPosition<Set> position_;
    Set disputed_;
    BySide<int> secured_;
    BySide<int> spare_moves_;
};

}  // namespace parlor::sequencium
