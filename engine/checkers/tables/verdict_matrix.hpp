#pragma once

#include <algorithm>

#include "engine/checkers/tables/run_table.hpp"

namespace parlor::checkers::endgame {

/// Solved positions, with a row for each of the mover's placements and a column for each of the
/// waiter's.
struct VerdictMatrix {
    /// Where the mover has no capture.
    BitMatrix calm;
    BitMatrix not_won;
    BitMatrix lost;

    [[nodiscard]] Verdict at(std::size_t row, std::size_t column) const {
        if (lost.at(row, column)) {
            return Verdict::Loss;
        }
        return not_won.at(row, column) ? Verdict::Draw : Verdict::Win;
    }

    /// Codes a row's calm positions from `column` up to `end`.
    void write(RunWriter& writer, std::size_t row, std::size_t column, std::size_t end) const {
        while (column < end) {
            const std::size_t count = std::min(end - column, word_bits - column % word_bits);
            writer.add(calm.bits_from(row, column), not_won.bits_from(row, column),
                       lost.bits_from(row, column), count);
            column += count;
        }
    }
};

}  // namespace parlor::checkers::endgame
