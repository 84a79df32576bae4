#include "engine/checkers/pdn/dialect.hpp"

#include <array>
#include <limits>

namespace parlor::checkers::pdn {

std::optional<Square> Dialect::square_numbered(int number) const {
    // Working each square out anew would take a noticeable part of the time to read a file.
    static const auto squares = [] {
        using Numbered = std::array<Square, std::numeric_limits<std::uint64_t>::digits>;
        std::array<Numbered, all_rules.size()> table{};
        for (std::size_t row = 0; row < table.size(); ++row) {
            for (const Square square : all_rules[row].geometry.all()) {
                table[row][static_cast<std::size_t>(all_rules[row].number_of(square))] = square;
            }
        }
        return table;
    }();
    const int last = rules().geometry.square_count();
    if (number < 1 || number > last) {
        return std::nullopt;
    }
    if (starts_at_other_end || runs_other_way) {
        const int per_row = rules().geometry.width() / 2;
        const int row = (starts_at_other_end ? last - number : number - 1) / per_row;
        const int place = (number - 1) % per_row;
        number = row * per_row + (runs_other_way ? per_row - place : place + 1);
    }
    return squares[static_cast<std::size_t>(rule_set)][static_cast<std::size_t>(number)];
}

}  // namespace parlor::checkers::pdn
