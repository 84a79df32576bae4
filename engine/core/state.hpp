#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/diagram.hpp"
#include "engine/core/move.hpp"
#include "engine/core/options.hpp"
#include "engine/core/outcome.hpp"
#include "engine/core/seat.hpp"

namespace parlor {

class State;
struct DrawRules;

/// A limit on how long the ending that is on the board may be played before it is drawn.
struct EndingLimit {
    /// The count goes on while one state after another has a limit with the same id.
    int id = 0;
    int plies = 0;
    /// The count begins at the first of those states for which this is true.
    bool starts_count = true;
};

/// States never change, so histories and threads share them freely.
using StatePtr = std::shared_ptr<const State>;

/// One moment of play. It knows nothing of history, selection or animation.
class State {
public:
    virtual ~State() = default;

    /// The names of the seats in play, in lower case and in turn order.
    [[nodiscard]] virtual std::vector<std::string> seat_names() const = 0;
    /// The options in force, which a position's text may have set.
    [[nodiscard]] virtual Options options() const { return {}; }

    /// Meaningless once there is an outcome.
    [[nodiscard]] virtual Turn turn() const = 0;
    [[nodiscard]] virtual std::optional<Outcome> outcome() const = 0;
    /// The winner of a game that is over; empty for a draw. A search asks this at the end of every
    /// playout, so a game may override it to answer without wording the outcome.
    [[nodiscard]] virtual std::optional<Seat> final_winner() const {
        return outcome().value().winner;
    }

    /// Empty exactly when there is an outcome: a seat that cannot move is skipped, never asked.
    [[nodiscard]] virtual std::vector<Move> legal_moves() const = 0;
    /// A game whose list of moves can be huge overrides these three, to answer without the list.
    /// Its `legal_moves`, and so `perft`, then throw an InputError rather than fill the memory.
    [[nodiscard]] virtual std::uint64_t move_count() const;
    [[nodiscard]] virtual Move nth_move(std::uint64_t index) const;
    [[nodiscard]] virtual bool is_legal(Move move) const;

    /// `move` must be legal.
    [[nodiscard]] virtual StatePtr after(Move move) const = 0;
    /// Whether this state might come again after `move`. Draws are counted over such moves.
    [[nodiscard]] virtual bool is_reversible(Move /*move*/) const { return false; }

    /// Null if those of the GameInfo hold. They live as long as the program.
    [[nodiscard]] virtual const DrawRules* draw_rules() const { return nullptr; }
    [[nodiscard]] virtual std::vector<EndingLimit> ending_limits() const { return {}; }

    /// What `Game::read_position` reads back. Equal states have equal texts.
    [[nodiscard]] virtual std::string text() const = 0;
    [[nodiscard]] virtual Diagram diagram() const = 0;

    /// One word, without white space.
    [[nodiscard]] virtual std::string move_text(Move move) const = 0;
    /// The legal move that `text` names, in any form people type it. Otherwise throws an
    /// InputError that says why not.
    [[nodiscard]] virtual Move read_move(std::string_view text) const = 0;

    /// The number of move sequences of length `depth`; short of that if `stop` is requested.
    [[nodiscard]] virtual std::uint64_t perft(int depth, const std::stop_token& stop) const;

    /// "Black", always in English, as files have it.
    [[nodiscard]] std::string seat_title(Seat seat) const;
    /// What the person reads, in their language. By default it is the title.
    [[nodiscard]] virtual std::string seat_label(Seat seat) const;
};

/// For a game's own players and view, which know what kind of state they are given.
template <typename Concrete>
[[nodiscard]] const Concrete& state_as(const State& state) {
    return dynamic_cast<const Concrete&>(state);
}

}  // namespace parlor
