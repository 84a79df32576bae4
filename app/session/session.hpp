#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "app/players/resources.hpp"
#include "app/session/record.hpp"

namespace parlor::app {

class MaximumPlayer;

/// A search that is ready to run on any thread, with its own copy of the match.
using SearchTask = std::function<Decision(const std::stop_token&)>;

/// A game in progress, with its players, clocks and undo. A GameController decides when each acts.
class Session {
public:
    explicit Session(Record record);

    [[nodiscard]] const Record& record() const { return record_; }
    [[nodiscard]] const Match& match() const { return record_.match; }
    [[nodiscard]] const State& state() const { return record_.match.state(); }

    [[nodiscard]] bool is_person(Seat seat) const;
    [[nodiscard]] std::size_t people() const;
    /// Whether a person must move or roll in the state after `ply` moves.
    [[nodiscard]] bool awaits_person(std::size_t ply) const;
    [[nodiscard]] bool awaits_person() const { return awaits_person(match().ply()); }

    [[nodiscard]] bool awaits_remote() const;
    /// Moves and endings that another home has can no longer be taken back.
    [[nodiscard]] bool can_rewind_to(std::size_t ply) const {
        const auto& shared = record_.correspondence;
        return !shared || (ply >= shared->plies && !shared->has_ended);
    }

    /// For a change to anything but the moves and the computer players, such as a name.
    void amend(const std::function<void(Record&)>& change) { change(record_); }
    /// Throws InputError if the move is illegal.
    void play(Move move);
    /// Takes time off the clock of the seat to move, which loses if it has none left.
    void spend(Milliseconds time);
    /// Makes `ply` the present, with the clocks as they were then. The moves after it can be
    /// redone.
    void go_to(std::size_t ply);

    /// The next roll, while chance is to move.
    [[nodiscard]] Move roll() const;
    /// The move of the computer or of chance, whichever is due. Run only one of these at a time.
    [[nodiscard]] SearchTask next_move(const Resources& resources = {}) const;
    /// The one player behind every seat that is at Maximum, or null if none is. It must be left
    /// alone while a `next_move` runs.
    [[nodiscard]] MaximumPlayer* maximum() const { return maximum_.get(); }
    /// What a strong player would do in the state after `ply` moves.
    [[nodiscard]] SearchTask advice(std::size_t ply) const;

    /// Undo and redo go from one of a person's decisions to the next, past the computer's replies
    /// and the dice. Undo takes back a resignation or an agreed draw first.
    [[nodiscard]] bool can_undo() const;
    [[nodiscard]] bool can_redo() const { return match().ply() < match().length(); }
    void undo();
    void redo();

    /// The person who would be resigning or offering a draw: the one to move, else the only one.
    /// Empty unless it is a game for two and still going.
    [[nodiscard]] std::optional<Seat> acting_person() const;
    void resign(Seat seat);
    void agree_draw();
    /// Whether the computer in `seat` takes a draw, given `advice` on the present state.
    [[nodiscard]] bool accepts_draw(Seat seat, const Decision& advice) const;

private:
    void conclude(Outcome outcome);
    [[nodiscard]] bool is_decision(std::size_t ply) const;
    [[nodiscard]] std::optional<std::size_t> last_decision() const;
    [[nodiscard]] bool is_concluded() const;
    [[nodiscard]] SearchTask search_task(std::shared_ptr<Player> player, int level,
                                         std::size_t ply) const;
    [[nodiscard]] SearchTask maximum_task(const Resources& resources) const;

    Record record_;
    /// Null in a person's seat: a person's moves come from a view or a prompt.
    std::vector<std::shared_ptr<Player>> players_;
    std::shared_ptr<MaximumPlayer> maximum_;
};

}  // namespace parlor::app
