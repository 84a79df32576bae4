#include "engine/draughts/rules.hpp"

#include <fmt/format.h>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::checkers {
namespace {

// Each of these three changes is its own inverse.

Cell mirrored_if_needed(const Rules& rules, Cell cell) {
    return {rules.is_mirrored ? rules.geometry.width() - 1 - cell.x : cell.x, cell.y};
}

/// Between White's view and the first mover's.
Cell turned_if_needed(const Rules& rules, Cell cell) {
    const int last = rules.geometry.width() - 1;
    return rules.first_mover == Side::White ? cell : Cell{last - cell.x, last - cell.y};
}

/// Between a square's index and its number less one.
int renumbered(const Rules& rules, int index) {
    const int per_row = rules.geometry.width() / 2;
    const int in_reading_order =
        rules.is_mirrored ? index + per_row - 1 - 2 * (index % per_row) : index;
    return rules.square_names == SquareNames::NumbersFromWhite
               ? rules.geometry.square_count() - 1 - in_reading_order
               : in_reading_order;
}

}  // namespace

Cell Rules::cell_of(Square square) const {
    const Cell cell = geometry.cell_with_index(geometry.index_of(square));
    return turned_if_needed(*this, mirrored_if_needed(*this, cell));
}

std::optional<Square> Rules::square_at(Cell cell) const {
    const Cell plain = mirrored_if_needed(*this, turned_if_needed(*this, cell));
    if (!geometry.extent().contains(plain) || (plain.x + plain.y) % 2 == 0) {
        return std::nullopt;
    }
    return geometry.square_with_index((plain.y * geometry.width() + plain.x) / 2);
}

int Rules::number_of(Square square) const {
    return renumbered(*this, geometry.index_of(square)) + 1;
}

Square Rules::square_numbered(int number) const {
    return geometry.square_with_index(renumbered(*this, number - 1));
}

std::string Rules::square_name(Square square) const {
    if (square_names != SquareNames::Algebraic) {
        return std::to_string(number_of(square));
    }
    const Cell cell = cell_of(square);
    return fmt::format("{}{}", static_cast<char>('a' + cell.x), geometry.width() - cell.y);
}

Square Rules::read_square(std::string_view text) const {
    const std::string small = lowercase(text);
    const int width = geometry.width();
    if (small.size() >= 2 && small[0] >= 'a' && small[0] < 'a' + width && is_digit(small[1])) {
        const std::int64_t rank = to_integer(small.substr(1)).value_or(0);
        const auto square = rank > width
                                ? std::nullopt
                                : square_at({small[0] - 'a', width - static_cast<int>(rank)});
        if (!square) {
            throw InputError{tr("{text} is not a dark square", {{"text", in_quotes(text)}})};
        }
        return *square;
    }
    const auto number = to_integer(text);
    if (number && *number >= 1 && *number <= geometry.square_count()) {
        return square_numbered(static_cast<int>(*number));
    }
    if (!number && square_names == SquareNames::Algebraic) {
        throw InputError{tr("{text} is not a square from a1 to h8", {{"text", in_quotes(text)}})};
    }
    throw InputError{tr("square {text} is not a number from 1 to {last}",
                        {{"text", in_quotes(text)}, {"last", geometry.square_count()}})};
}

}  // namespace parlor::checkers
