#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <type_traits>

#include "engine/core/released_fields.hpp"
#include "engine/ludo/house_rules.hpp"
#include "engine/ludo/player_color.hpp"
#include "engine/ludo/rules.hpp"
#include "engine/ludo/track.hpp"
#include "engine/search/fixed_list.hpp"

namespace parlor::ludo {

/// Whether play stops at the first winner, or goes on for the other places.
enum class PlayUntil : std::uint8_t { First, All };

/// What is agreed before the first roll.
struct Setup {
    RuleSet rule_set = RuleSet::Danish;
    PlayUntil finish = PlayUntil::First;
    /// The turns of the other colours, which LUDOpy calls ghosts, are skipped. Never empty.
    ColorSet playing{PlayerColor::Green, PlayerColor::Yellow, PlayerColor::Blue, PlayerColor::Red};
    /// Each colour begins with two pieces in the goal, and one on its start.
    bool is_quick = false;
    /// Always empty under LUDOpy's rule sets.
    HouseRules house{};

    /// What a place is under these rules, which may have no stars and no safe squares.
    [[nodiscard]] constexpr Square square_at(int place) const {
        const Square square = ludo::square_at(place, rules_of(rule_set));
        const bool is_removed =
            square == Square::Star ? house.has(HouseRule::NoStars)
                                   : square == Square::Globe && house.has(HouseRule::NoSafeSquares);
        return is_removed ? Square::Plain : square;
    }
    /// Whether any colours may stand there together, with nobody hit.
    [[nodiscard]] constexpr bool is_shared_safe(int place) const {
        const Square square = square_at(place);
        return house.has(HouseRule::SharedSafeSquares) &&
               (square == Square::Start || square == Square::EnemyStart || square == Square::Globe);
    }

    bool operator==(const Setup&) const = default;
};

using Places = std::array<std::uint8_t, pieces_each>;
using PieceList = FixedList<std::size_t, pieces_each>;

/// One moment of play: the mover is about to roll, or has rolled and must move a piece.
struct Position {
    static constexpr std::uint8_t not_rolled = 0;

    PerColor<Places> pieces{};
    /// 1 for the winner, 2 for the next to finish, and so on; 0 for a colour still under way.
    PerColor<std::uint8_t> rank{};
    Setup setup{};
    PlayerColor mover = PlayerColor::Green;
    std::uint8_t die = not_rolled;
    /// The rolls left for getting a piece out, counting the one in hand.
    std::uint8_t tries = 1;
    /// Never set under rules that treat the first round like any other.
    bool first_round = false;
    /// The sixes that the mover has just rolled in a row. Counted only where a third is lost.
    std::uint8_t sixes = 0;

    [[nodiscard]] static Position initial(Setup setup);

    [[nodiscard]] const Rules& rules() const { return rules_of(setup.rule_set); }
    [[nodiscard]] bool must_roll() const { return die == not_rolled; }

    [[nodiscard]] Group pieces_on(PlayerColor color, int place) const {
        Group group{color};
        for (std::size_t piece = 0; piece < pieces_each; ++piece) {
            group.members |=
                static_cast<std::uint8_t>((pieces[color][piece] == place ? 1U : 0U) << piece);
        }
        return group;
    }
    [[nodiscard]] bool all_on(PlayerColor color, int place) const {
        const auto at = static_cast<std::uint8_t>(place);
        return pieces[color] == Places{at, at, at, at};
    }

    [[nodiscard]] bool has_finished(PlayerColor color) const { return rank[color] != 0; }
    [[nodiscard]] int finisher_count() const;
    /// Whether `color` plays and has pieces yet to bring in.
    [[nodiscard]] bool is_racing(PlayerColor color) const {
        return setup.playing.contains(color) && !has_finished(color);
    }
    /// Rolls and moves still work afterwards, because LUDOpy's games never end by themselves.
    [[nodiscard]] bool is_over() const;
    /// The tries that the mover would have if its turn began now.
    [[nodiscard]] int full_tries() const;

    [[nodiscard]] bool can_move(std::size_t piece, int roll) const {
        const int place = pieces[mover][piece];
        return (place == home ? roll == six : place != rules().goal) &&
               (setup.house.empty() || house_allows(place, roll));
    }
    /// Whether `roll` would be a third six in a row that is not played.
    [[nodiscard]] bool is_lost(int roll) const { return roll == six && sixes == 2; }
    /// Whether an enemy pair keeps the mover from landing on its `place`, and from passing it.
    [[nodiscard]] bool is_blocked(int place) const;
    /// Whether the house rules let the mover's piece on `place` move by `roll`.
    [[nodiscard]] bool house_allows(int place, int roll) const;
    /// The mover's pieces that `roll` can move, in ascending order.
    [[nodiscard]] PieceList movable(int roll) const;

    /// A roll that moves nothing leads straight to the next roll.
    [[nodiscard]] Position after_roll(int roll) const;
    /// `piece` must be movable by the rolled die.
    [[nodiscard]] Position after_move(std::size_t piece) const;

    bool operator==(const Position&) const = default;
};

// Searches and simulations copy positions instead of undoing moves.
static_assert(std::is_trivially_copyable_v<Position> && sizeof(Position) <= 32);

// The names of version 0.1.
using Finish [[deprecated("use PlayUntil")]] = PlayUntil;
using parlor::get;

}  // namespace parlor::ludo

// A structured binding takes the fields that version 0.1 had.
template <>
struct parlor::ReleasedFields<parlor::ludo::Setup> {
    static constexpr auto of(auto& setup) {
        return std::tie(setup.rule_set, setup.finish, setup.playing);
    }
};
template <>
struct parlor::ReleasedFields<parlor::ludo::Position> {
    static constexpr auto of(auto& position) {
        return std::tie(position.pieces, position.rank, position.setup, position.mover,
                        position.die, position.tries, position.first_round);
    }
};
