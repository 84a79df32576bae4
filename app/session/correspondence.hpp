#pragma once

#include <optional>
#include <vector>

#include "app/session/record.hpp"

// A game between homes, whose players send each other the whole game after each turn.
namespace parlor::app {

/// A game as one home tells it to another.
struct MoveMessage {
    /// Every person in it is a RemoteSeat. Its correspondence holds any offer of a draw.
    Record game;
    Seat sender = Seat::First;
};

/// The person who would be sending the game now. Empty unless it is another person's turn, or the
/// game is over.
[[nodiscard]] std::optional<Seat> sender_in(const Record& record);

/// Whether a person far away has yet to be told of the latest moves, or of the end.
[[nodiscard]] bool is_due_to_send(const Record& record);

/// Marks the game as sent, so that its moves can no longer be taken back. At its first sending
/// the other people become remote, and any clocks are dropped. It needs a `sender_in`.
[[nodiscard]] MoveMessage send_game(Record& record);

/// The seats that a home without the game may take, from the one to move onwards.
[[nodiscard]] std::vector<Seat> open_seats(const MoveMessage& message);

/// The game after a message, for a home that does not have it yet and takes that seat.
[[nodiscard]] Record join_game(const MoveMessage& message, Seat seat);

/// `own` with what is new in a message about it. Throws an InputError that names the cause if the
/// message has nothing new, is older, or tells another story.
[[nodiscard]] Record continue_game(Record own, const MoveMessage& message);

}  // namespace parlor::app
