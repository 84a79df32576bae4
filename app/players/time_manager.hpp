#pragma once

#include <optional>

#include "engine/core/player.hpp"

namespace parlor::app {

/// The mover's clock, as its move begins.
struct ClockReading {
    Milliseconds left{0};
    /// What it gains after each move.
    Milliseconds increment{0};
    /// How many moves, this one included, it must make before it is given more time.
    std::optional<int> moves_to_go{};
};

/// The time for one move.
struct MoveTime {
    /// What a move should take on average.
    Milliseconds usual;
    /// The search is cut off here.
    Milliseconds most;

    /// A share of the clock, or a few seconds in a game that has none.
    [[nodiscard]] static MoveTime on(const std::optional<ClockReading>& clock);
};

/// A search of a position that was made on the opponent's time.
struct Pondering {
    Milliseconds time{0};
    int depth = 0;
};

/// Follows the passes of one search, and says when another is not worth beginning. It reads no
/// clock, since each pass comes with the time that has gone.
class TimeManager {
public:
    explicit TimeManager(const MoveTime& time, const Pondering& pondering = {})
        : time_{time}, pondering_{pondering} {}

    /// Must be given every pass, in order. It allows more time while the best move changes or its
    /// score falls, and less once the move has long been the same.
    [[nodiscard]] bool is_enough_after(const Decision& pass);

private:
    MoveTime time_;
    Pondering pondering_;
    std::optional<Move> best_;
    int passes_with_best_ = 0;
    /// The mover's expected result in the last few passes, weighted towards the latest.
    double recent_chance_ = 0;
};

}  // namespace parlor::app
