#pragma once

#include <functional>
#include <optional>
#include <set>

#include "app/session/background_task.hpp"
#include "app/session/computer_outlook.hpp"
#include "app/session/session.hpp"

namespace parlor::app {

/// What a GameController tells whoever shows the game. It calls these on the caller's own thread.
class GameObserver {
public:
    virtual ~GameObserver() = default;

    /// The match's last move has just been played.
    virtual void move_played() = 0;
    /// The game has changed in some other way: by undo, a resignation, a draw or the clock.
    virtual void game_changed() = 0;
    virtual void hint_found(Move move) = 0;
    /// `seat` offers a draw to another person. If they agree, call `accept_draw`.
    virtual void draw_offered(Seat seat) = 0;
    virtual void draw_declined(Seat computer) = 0;
};

/// Runs a game's turns, clocks, hints and draw offers, for the window and the terminal alike. It
/// draws nothing and reads no clock. Searches run in the background, and the caller says when
/// their results may be used.
class GameController {
public:
    enum class Phase : std::uint8_t {
        /// A person must move or roll.
        PersonToAct,
        /// A computer player, an outside engine or the dice must act.
        ComputerToAct,
        /// A person far away must send their move.
        RemoteToAct,
        /// A person has left the rest of their moves to the computer.
        PlayingOut,
        Over,
    };

    /// Any steady time, from any start.
    using Time = std::chrono::duration<double>;

    /// `wake` is called on a worker thread when a search ends.
    GameController(
        Record record, GameObserver& observer, const std::function<void()>& wake = [] {});

    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] Phase phase() const;
    [[nodiscard]] bool needs_search() const {
        return phase() == Phase::ComputerToAct || phase() == Phase::PlayingOut;
    }
    /// What the computer thought of its latest move.
    [[nodiscard]] const std::optional<Decision>& last_decision() const { return last_decision_; }

    /// Throws InputError if the move is illegal.
    void play(Move move);
    void roll() { play(session_.roll()); }
    /// Holds until the game is next changed by anything but a move.
    void play_out() { is_playing_out_ = true; }

    /// Starts the search for the next move, unless it has begun or the move is a person's.
    /// `resources` matter only at the Maximum level.
    void start_search(const Resources& resources = {});
    /// Plays that move, if the search has ended. The Maximum level then thinks on the person's
    /// time, until they move or the game is changed or suspended.
    void play_found_move();

    /// For a change to anything but the moves and the computer players, such as a name.
    void amend(const std::function<void(Record&)>& change) { session_.amend(change); }

    /// Goes on from a later state of the same game.
    void replace(Record record);
    void undo();
    void redo();
    /// Takes back the moves after `ply`.
    void rewind_to(std::size_t ply);
    [[nodiscard]] bool can_resign() const { return session_.acting_person().has_value(); }
    void resign();
    /// Whether the game's rules have draws by agreement. An offer also needs `can_resign`.
    [[nodiscard]] bool allows_draw_offers() const;
    /// An offer to someone far away goes with the next message.
    void offer_draw();
    void accept_draw();
    [[nodiscard]] bool is_considering_draw() const { return requests_.contains(Advice::Draw); }
    /// Empty unless it is the person's turn.
    [[nodiscard]] std::optional<ComputerOutlook::Offer> computers_offer() const {
        return phase() == Phase::PersonToAct ? outlook_.offer() : std::nullopt;
    }
    void accept_computers_offer();
    void ask_for_hint() { request(Advice::Hint); }
    /// Gives the hint, or the computer's answer to an offer of a draw, if it is ready.
    void report_advice();

    /// Charges a running clock for the time that has passed.
    void advance_to(Time now);
    /// Runs the clock of the seat to move, and returns when the time that it shows will next
    /// change. The result is empty before the first move, after the last, and without clocks.
    std::optional<Time> run_clock(Time now);
    void stop_clock() { charged_until_.reset(); }
    [[nodiscard]] bool is_clock_running() const { return charged_until_.has_value(); }

    /// Stops the clock, drops every search, and frees the memory of the Maximum level.
    void suspend();
    /// Blocks until every search but pondering has ended, and reports any advice.
    void wait();

private:
    /// What a person has asked for. One search of the position answers both requests.
    enum class Advice : std::uint8_t { Hint, Draw };

    void request(Advice advice);
    void drop_searches();
    void change_game(const std::function<void()>& change);

    Session session_;
    GameObserver& observer_;
    bool is_playing_out_ = false;
    std::optional<Decision> last_decision_;
    ComputerOutlook outlook_;
    std::optional<Time> charged_until_;
    std::set<Advice> requests_;
    BackgroundTask<Decision> move_search_;
    BackgroundTask<Decision> advice_search_;
};

}  // namespace parlor::app
