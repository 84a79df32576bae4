#pragma once

#include <cstddef>
#include <cstdint>
#include <map>

namespace parlor::app {

/// A game's result for player A.
enum class Result : std::uint8_t { Loss, Draw, Win };

struct GameResult {
    Result result = Result::Draw;
    /// The loser was an outside engine that misbehaved.
    bool by_forfeit = false;
};

/// By game number, from 0. Games 2n and 2n + 1 are a pair, and share an opening.
using Results = std::map<std::size_t, GameResult>;

/// A figure with its 95% interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;
};

/// Wilson's interval for the `share` of some `trials` that succeeded. It is valid near 0 and 1.
[[nodiscard]] Estimate wilson_interval(double share, double trials);

/// Player A's totals so far.
struct Standing {
    int wins = 0;
    int draws = 0;
    int losses = 0;
    int wins_by_forfeit = 0;
    int losses_by_forfeit = 0;
    /// The share of the points, from 0 to 1.
    Estimate score{0.5, 0, 1};

    [[nodiscard]] static Standing of(const Results& results);

    [[nodiscard]] int games() const { return wins + draws + losses; }
    /// A's lead in Elo points, which is infinite where the score is 0 or 1.
    [[nodiscard]] Estimate elo() const;
};

}  // namespace parlor::app
