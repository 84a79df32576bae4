#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "engine/core/game.hpp"

namespace parlor {

/// A start and the moves played from it, with a place in that line: undo and redo only move the
/// place. It does not know who plays. A copy is cheap and independent, so a worker can take one.
class Match {
public:
    /// Over the board those draws must be claimed, so a written game may go on past them.
    enum class CountedDraws : std::uint8_t { Apply, Ignored };

    Match(const Game& game, StatePtr start, CountedDraws counted_draws = CountedDraws::Apply);

    [[nodiscard]] const Game& game() const { return *game_; }
    [[nodiscard]] const State& state() const { return *states_[ply_]; }

    /// How many moves lead to the current state.
    [[nodiscard]] std::size_t ply() const { return ply_; }
    /// How many moves there are, counting those that can be redone.
    [[nodiscard]] std::size_t length() const { return moves_.size(); }
    /// The state after `ply` moves, and the move that was played in it.
    [[nodiscard]] const StatePtr& state_at(std::size_t ply) const { return states_.at(ply); }
    [[nodiscard]] Move move_at(std::size_t ply) const { return moves_.at(ply); }

    /// At the current place: by the state's own rules, by a counted draw, or by `conclude`.
    [[nodiscard]] std::optional<Outcome> outcome() const;
    /// The ending that `conclude` put after the last move, wherever the current place is.
    [[nodiscard]] const std::optional<Outcome>& conclusion() const { return conclusion_; }
    /// How many reversible moves in a row lead to the current state.
    [[nodiscard]] std::size_t reversible_plies() const;

    /// A count of plies that draws the game when it reaches its limit.
    struct DrawCount {
        int plies = 0;
        int limit = 0;
        /// Otherwise it counts the moves without progress.
        bool is_ending_limit = false;

        [[nodiscard]] int plies_left() const { return limit - plies; }
    };

    /// The count that has the fewest plies left. Empty for a game that has none.
    [[nodiscard]] std::optional<DrawCount> nearest_draw() const;
    /// The current state's ending limits whose count has begun, each with the plies that are left.
    [[nodiscard]] std::vector<EndingLimit> running_ending_limits() const;

    /// Throws InputError if the game is over or the move is illegal. The moves that could be
    /// redone are dropped.
    void play(Move move);
    /// Reads the move first.
    void play(std::string_view move_text);
    void go_to(std::size_t ply);

    /// Ends the game here for a reason outside the rules: a resignation, an agreement, a forfeit.
    void conclude(Outcome outcome);
    /// Takes that ending back.
    void reopen() { conclusion_.reset(); }
    /// Forgets the moves that have been undone.
    void drop_future();

private:
    [[nodiscard]] std::optional<Outcome> counted_draw() const;
    [[nodiscard]] std::optional<int> plies_under(const EndingLimit& limit) const;
    void require_unfinished() const;

    const Game* game_;
    CountedDraws counted_draws_;
    std::vector<StatePtr> states_;
    std::vector<Move> moves_;
    std::size_t ply_ = 0;
    std::optional<Outcome> conclusion_;
};

}  // namespace parlor
