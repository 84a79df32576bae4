#pragma once

#include <functional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/core/player.hpp"

namespace parlor {

/// Each seat's expected result, from 0 to 1, in seat order.
using Chances = std::vector<double>;

/// The evaluation of one state.
struct Analysis {
    Chances chances{};
    /// The best first. Empty if the game is over or chance is to move.
    std::vector<Decision> lines{};
};

/// A move or a roll set against the others that there were.
struct Comparison {
    /// With the best move, or the average roll.
    Chances before{};
    Chances after{};
    /// Judged alike, so that their difference means something. For a roll they say nothing.
    Decision best{};
    Decision played{};
};

/// An amount of searching. It is counted in work, so that an answer is the same on any machine, and
/// a unit takes about a millisecond on an ordinary one.
using Effort = std::uint64_t;

/// How long `Analyst::deepen` goes on at most, so that a window left open goes idle.
inline constexpr Milliseconds longest_analysis{30'000};

struct Review;
struct ReviewRequest;

/// What `Analyst::deepen` may use. An analyst that cannot share its work keeps to one thread.
struct AnalysisAllowance {
    Milliseconds time = longest_analysis;
    int threads = 1;
};

/// Judges positions and moves, for study. Use each on one thread at a time.
class Analyst {
public:
    using Report = std::function<void(const Analysis&)>;

    virtual ~Analyst() = default;

    /// Reports the `count` best lines again and again, ever deeper, the first time within a few
    /// milliseconds. It ends when it is stopped, or when going on would add nothing.
    virtual void deepen(const Match& match, std::size_t count, const std::stop_token& stop,
                        const Report& report) = 0;

    void allow(const AnalysisAllowance& allowance) { allowance_ = allowance; }
    [[nodiscard]] const AnalysisAllowance& allowance() const { return allowance_; }

    /// A line's worth for the mover in a few characters: "+0.42", "61%", "win in 5".
    [[nodiscard]] virtual std::string score_text(const Decision& line) const = 0;

    /// `move` must be legal in the match's current state. The answer is meaningless after a stop.
    [[nodiscard]] virtual Comparison compare(const Match& match, Move move, Effort effort,
                                             const std::stop_token& stop) = 0;

    /// In plain words, why the played move is worse than the best. Empty if that cannot be told.
    [[nodiscard]] virtual std::string explain(const Match& /*match*/,
                                              const Comparison& /*comparison*/,
                                              const std::stop_token& /*stop*/) {
        return {};
    }

    /// In plain words, what speaks for the first move of `line`, without naming that move. The rest
    /// of the line is the play that should follow, if that is known. Empty if nothing can be told.
    [[nodiscard]] virtual std::string justify(const Match& /*match*/,
                                              std::span<const Move> /*line*/,
                                              const std::stop_token& /*stop*/) {
        return {};
    }

    /// The chance that a line from `state` ends in a draw, if that can be told apart.
    [[nodiscard]] virtual double draw_chance(const State& /*state*/,
                                             const Decision& /*line*/) const {
        return 0;
    }

    /// Every move up to the match's length. By default each is compared with the best, in order.
    /// The answer is incomplete after a stop.
    [[nodiscard]] virtual Review review(const Match& match, const ReviewRequest& request);

private:
    AnalysisAllowance allowance_;
};

/// `chance` for one seat, and the rest shared evenly by the others.
[[nodiscard]] Chances chances_with(const State& state, Seat seat, double chance);
[[nodiscard]] Chances even_chances(const State& state);
/// The result of a match that is over; empty while it goes on.
[[nodiscard]] std::optional<Chances> final_chances(const Match& match);

/// "61%".
[[nodiscard]] std::string percent_text(double chance);

}  // namespace parlor
