#pragma once

#include <numeric>

#include "engine/sequencium/proof/proof_position.hpp"

namespace parlor::sequencium {

/// Guesses which of a position's moves wins with the smallest proof. The weights were fitted to
/// the sizes of proofs on the 6x5 grid. They decide how long a proof takes, and never its result.
template <typename Set>
class MoveMerit {
public:
    MoveMerit(const ProofPosition<Set>& position, const ProofBoard<Set>& board)
        : position_{position},
          board_{board},
          own_{position[position.mover()]},
          rival_{position[opponent(position.mover())]},
          beside_rival_heads_{beside(rival_.offers.heads())},
          beside_rival_frontier_{beside(rival_.frontier)},
          situation_{(position.moves_left() > 1 ? 2U : 0U) + (top(own_) > top(rival_) ? 1U : 0U)} {
        const auto offers = rival_.offers.all();
        if (offers.size() > 1 && offers[1].value + 1 == offers[0].value) {
            rival_seconds_ = offers[1].cells;
        }
    }

    /// From the cell's surroundings alone.
    [[nodiscard]] int at_a_glance(Index cell) const {
        static constexpr Weights<12> weights{{{71, 30, 27, 114, 37, 124, 5, 22, 42, -19, 65, 53},
                                              {80, 68, 28, 55, 64, 37, 33, 38, 17, -18, 23, 58},
                                              {59, 16, 16, 64, 17, 63, 20, 2, 14, -24, 41, 17},
                                              {47, 26, 17, 27, 42, 17, 33, 3, 3, -15, 11, 39}}};
        return weighed(surroundings(cell), weights);
    }

    /// From the position after the move too. It cannot be compared with a merit at a glance.
    [[nodiscard]] int with_result(Index cell, const ProofPosition<Set>& after) const {
        static constexpr Weights<12> for_cell{{{-9, 57, 20, 16, 39, 32, 10, -22, 49, -8, -6, 65},
                                               {36, 49, 16, 3, 33, 2, 26, 9, 32, -12, -16, 37},
                                               {-21, 17, 10, 30, 12, 78, 1, -21, 37, -14, 15, 1},
                                               {13, 13, 10, 8, 22, 28, 10, 9, 24, -18, 5, 19}}};
        static constexpr Weights<10> for_result{{{45, -17, 6, 78, 78, -84, -16, -22, -64, -63},
                                                 {47, -43, 11, 82, 100, -75, -3, -29, -49, -85},
                                                 {51, -36, 2, 63, 58, -72, -30, -21, -16, -40},
                                                 {31, -47, 8, 65, 81, -56, -8, -29, -20, -56}}};
        return weighed(surroundings(cell), for_cell) + weighed(prospects(after), for_result);
    }

private:
    using Standing = ProofPosition<Set>::Standing;
    /// A row for each situation: the last move of a turn when behind and when ahead, and then the
    /// first of two moves when behind and when ahead.
    template <std::size_t Count>
    using Weights = std::array<std::array<int, Count>, 4>;

    template <std::size_t Count>
    [[nodiscard]] int weighed(const std::array<int, Count>& features,
                              const Weights<Count>& weights) const {
        return std::inner_product(features.begin(), features.end(), weights[situation_].begin(), 0);
    }

    [[nodiscard]] static int top(const Standing& standing) {
        return std::max(standing.secured,
                        standing.offers.empty() ? 0 : standing.offers.all().front().value - 1);
    }

    [[nodiscard]] Set beside(Set cells) const {
        return (board_.lattice().around(cells) & position_.disputed()) - cells;
    }

    [[nodiscard]] std::array<int, 12> surroundings(Index cell) const {
        const auto is_in = [&](Set cells) { return cells.contains(cell) ? 1 : 0; };
        const Set neighbours = board_.neighbours(cell) & position_.disputed();
        const int out_of_rivals_reach = (neighbours - rival_.frontier).size();
        const Set rival_heads = rival_.offers.heads();
        return {is_in(own_.offers.heads()),
                is_in(rival_heads),
                is_in(rival_seconds_),
                is_in(rival_.frontier),
                is_in(beside_rival_heads_),
                is_in(beside_rival_frontier_),
                neighbours.size(),
                (neighbours - own_.frontier).size(),
                out_of_rivals_reach,
                is_in(own_.offers.heads()) * out_of_rivals_reach,
                is_in(rival_.frontier) * out_of_rivals_reach,
                rival_heads.size() <= position_.moves_left() ? is_in(rival_heads) : 0};
    }

    [[nodiscard]] std::array<int, 10> prospects(const ProofPosition<Set>& after) const {
        const Lattice<Set>& lattice = board_.lattice();
        const Standing& own = after[position_.mover()];
        const Standing& rival = after[opponent(position_.mover())];
        Set own_territory;
        Set rival_territory;
        Set own_wave = own.frontier;
        Set rival_wave = rival.frontier;
        for (Set open = after.disputed(); !open.empty();) {
            own_territory |= own_wave - rival_wave;
            rival_territory |= rival_wave - own_wave;
            open -= own_wave | rival_wave;
            own_wave = lattice.around(own_wave) & open;
            rival_wave = lattice.around(rival_wave) & open;
        }
        return {own_territory.size(),
                own.frontier.size(),
                own.ceiling,
                own.secured,
                (lattice.around(own.frontier) & after.disputed()).size(),
                rival_territory.size(),
                rival.frontier.size(),
                rival.ceiling,
                (lattice.around(rival.frontier) & after.disputed()).size(),
                after.disputed().size()};
    }

    const ProofPosition<Set>& position_;
    const ProofBoard<Set>& board_;
    const Standing& own_;
    const Standing& rival_;
    /// The cells in which the rival could write one less than in its heads.
    Set rival_seconds_;
    Set beside_rival_heads_;
    Set beside_rival_frontier_;
    std::size_t situation_;
};

}  // namespace parlor::sequencium
