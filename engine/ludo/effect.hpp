#pragma once

#include <cstddef>
#include <vector>

#include "engine/ludo/player_color.hpp"
#include "engine/ludo/track.hpp"

namespace parlor::ludo {

struct Position;

/// What happens on a square where a piece arrives.
struct Encounter {
    /// The enemy pieces there. They are hit, unless they repel the piece and send it home. Those
    /// that merely share the square are left out. If several colours are hit, this is the first.
    Group enemies{};
    bool repelled = false;

    [[nodiscard]] constexpr Group hit() const { return repelled ? Group{} : enemies; }
};

/// All that one move does.
struct Effect {
    int from = home;
    /// Where the die takes the piece, after any bounce from the goal.
    int landing = home;
    /// Where it flies on to, if it does; otherwise the landing again.
    int target = home;
    bool bounces = false;
    Encounter at_landing{};
    Encounter after_flight{};

    [[nodiscard]] constexpr bool flies() const { return target != landing; }
    [[nodiscard]] constexpr bool hits() const {
        return !at_landing.hit().empty() || !after_flight.hit().empty();
    }
    [[nodiscard]] constexpr bool sent_home() const {
        return at_landing.repelled || after_flight.repelled;
    }
    /// Where the piece stands in the end.
    [[nodiscard]] constexpr int to() const { return sent_home() ? home : target; }
};

/// What moving the mover's `piece` by the rolled die does. The piece must be movable.
[[nodiscard]] Effect effect_of(const Position& position, std::size_t piece);

/// All the enemy pieces that this move sends home, by colour.
[[nodiscard]] std::vector<Group> victims_of(const Position& position, std::size_t piece);

/// The pieces of the colour `corners` further round that stand on the mover's `place` of the ring.
[[nodiscard]] Group enemy_group_on(const Position& position, int place, int corners);

}  // namespace parlor::ludo
