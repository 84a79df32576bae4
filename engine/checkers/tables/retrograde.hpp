#pragma once

#include <atomic>
#include <functional>

#include "engine/checkers/tables/bit_matrix.hpp"
#include "engine/checkers/tables/placements.hpp"
#include "engine/core/parallel.hpp"

// Retrograde analysis, 64 positions at a time. The positions of a split form a matrix, with a row
// for each placement of the mover's and a column for each of the waiter's. A step changes only the
// row, so one OR of two words tries it against 64 of the waiter's placements. The positions that it
// leads to have the other side to move, and are found in the transpose of that side's matrix.
namespace parlor::checkers::endgame {

/// The positions of one split.
class PositionMatrix {
public:
    /// The placements must outlive it.
    PositionMatrix(const SidePlacements& movers, const SidePlacements& waiters,
                   const ParallelFor& parallel);

    [[nodiscard]] const SidePlacements& movers() const { return *movers_; }
    [[nodiscard]] const SidePlacements& waiters() const { return *waiters_; }
    [[nodiscard]] BitMatrix blank() const { return {movers_->size(), waiters_->size()}; }

    /// Where the mover has no capture, and where it has one. An unused number is in neither.
    [[nodiscard]] const BitMatrix& calm() const { return calm_; }
    [[nodiscard]] const BitMatrix& forced() const { return forced_; }

    /// Calls `visit(position, row, column)` wherever in a strip the mover must capture.
    template <typename Visit>
    void for_each_forced(std::size_t strip, const Visit& visit) const {
        const auto enemies = enemies_in(strip);
        for (std::size_t row = 0; row < movers_->size(); ++row) {
            for_each_bit(forced_.strip(strip)[row], [&](std::size_t bit) {
                visit(facing_under((*movers_)[row], enemies[bit], movers_->rule_set()), row,
                      strip * word_bits + bit);
            });
        }
    }

    /// Where in a row some step leads to one of `targets`, a transposed strip of the reverse split.
    /// A step onto an enemy leads to an unused number, which is never a target.
    [[nodiscard]] Word reaching(std::size_t row, const std::vector<Word>& targets) const {
        Word found = 0;
        for (const std::uint32_t next : movers_->steps(row)) {
            found |= targets[next];
        }
        return found;
    }

    /// The same where kings fly, and an enemy may stand in the way. The targets are of that strip.
    [[nodiscard]] Word reaching_by_flight(std::size_t row, std::size_t strip,
                                          const std::vector<Word>& targets) const {
        Word found = 0;
        Word clear = 0;
        for (const std::uint32_t step : movers_->steps(row)) {
            const std::uint32_t next = step % SidePlacements::flies_on;
            clear = (step == next ? ~Word{0} : clear) &
                    (calm_.strip(strip)[next] | forced_.strip(strip)[next]);
            found |= clear & targets[next];
        }
        return found;
    }

private:
    /// As White's.
    [[nodiscard]] std::array<SidePlacement, word_bits> enemies_in(std::size_t strip) const;
    void sort_strip(std::size_t strip);

    const SidePlacements* movers_;
    const SidePlacements* waiters_;
    BitMatrix calm_;
    BitMatrix forced_;
};

/// One side of the question "can the attacker force a win?". At first the answer is no everywhere,
/// and positions are then decided: won by the attacker to move, or lost by the defender to move.
class RetrogradeSide {
public:
    enum class Role : std::uint8_t { Attacker, Defender };
    /// Given a row, a strip, and the bits that have just been decided there.
    using Listener = std::function<void(std::size_t, std::size_t, Word)>;

    RetrogradeSide(const PositionMatrix& matrix, Role role);

    /// For a position where the mover must capture. Threads may decide in different strips at once.
    void decide(std::size_t row, std::size_t column) {
        flip(row, column / word_bits, Word{1} << (column % word_bits));
    }

    /// Decides each calm position that follows from what `enemy` has decided. False if none does.
    bool advance(RetrogradeSide& enemy, const ParallelFor& parallel, const Listener& listener = {});

    /// Where the mover fails: the attacker does not win, or the defender loses.
    [[nodiscard]] BitMatrix failures() && { return std::move(failures_); }

private:
    void flip(std::size_t row, std::size_t strip, Word bits) {
        failures_.strip(strip)[row] ^= bits;
        std::atomic<bool>& has_changed = changed_[row / word_bits];
        if (!has_changed.load(std::memory_order_relaxed)) {
            has_changed.store(true, std::memory_order_relaxed);
        }
    }
    bool advance_strip(std::size_t strip, const RetrogradeSide& enemy, const Listener& listener);

    const PositionMatrix* matrix_;
    Role role_;
    BitMatrix undecided_;
    BitMatrix failures_;
    /// For each 64 rows, which are one of the enemy's strips: changed since the enemy last looked?
    std::vector<std::atomic<bool>> changed_;
};

// The names of version 0.1.
using Field [[deprecated("use PositionMatrix")]] = PositionMatrix;
using Camp [[deprecated("use RetrogradeSide")]] = RetrogradeSide;
using Crew [[deprecated("use ParallelFor")]] = ParallelFor;
using Stopped [[deprecated("use parlor::Stopped")]] = parlor::Stopped;

}  // namespace parlor::checkers::endgame
