#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "app/tools/arena/standing.hpp"

namespace parlor::app {

/// The two leads for A, in Elo points, between which a sequential test decides.
struct Hypotheses {
    double elo0 = 0;
    /// The larger.
    double elo1 = 0;
    /// The chance of accepting `elo1` when `elo0` is true, and the chance of the reverse.
    double alpha = 0.05;
    double beta = 0.05;

    /// Reads "0,10". Throws InputError for anything else.
    [[nodiscard]] static Hypotheses read(std::string_view text);

    /// Wald's bounds on the log-likelihood ratio.
    [[nodiscard]] double lower_bound() const;
    [[nodiscard]] double upper_bound() const;
};

/// How many pairs of games gave A 0, ½, 1, 1½ and 2 points.
using PairCounts = std::array<std::size_t, 5>;

/// The logarithm of how much likelier the counts are under `elo1` than under `elo0`. Each lead is
/// given the likeliest chances of the five results that have its mean score, so nothing is assumed
/// about draws or about the bias of the openings.
[[nodiscard]] double log_likelihood_ratio(const PairCounts& counts, const Hypotheses& hypotheses);

/// A sequential probability ratio test. It takes the pairs in the order of their numbers, so its
/// result does not depend on which games end first, or on where a match was interrupted.
class SequentialTest {
public:
    enum class Accepted : std::uint8_t { Neither, Elo0, Elo1 };

    explicit SequentialTest(const Hypotheses& hypotheses) : hypotheses_{hypotheses} {}

    /// Counts the pairs that follow those counted so far, up to a gap or until a bound is crossed.
    void count_new_pairs(const Results& results);

    [[nodiscard]] const Hypotheses& hypotheses() const { return hypotheses_; }
    [[nodiscard]] const PairCounts& counts() const { return counts_; }
    [[nodiscard]] std::size_t pairs() const { return pairs_; }
    [[nodiscard]] double ratio() const { return ratio_; }
    [[nodiscard]] Accepted accepted() const;
    [[nodiscard]] bool is_decided() const { return accepted() != Accepted::Neither; }

private:
    Hypotheses hypotheses_;
    PairCounts counts_{};
    std::size_t pairs_ = 0;
    double ratio_ = 0;
};

}  // namespace parlor::app
