#include "engine/checkers/pdn/dialect_text.hpp"

#include <utility>

#include <fmt/ranges.h>

#include "engine/core/text.hpp"

namespace parlor::checkers::pdn {
namespace {

std::optional<int> square_number_in(std::string_view text, Dialect dialect) {
    const auto number = to_integer(trimmed(text));
    return number && *number >= 1 && *number <= dialect.rules().geometry.square_count()
               ? std::optional{static_cast<int>(*number)}
               : std::nullopt;
}

/// For one item of a FEN's list, such as "18" or "K1-4". A range becomes a list.
std::string usual_fen_item(std::string_view item, Dialect dialect) {
    const std::string_view crown = item.substr(0, item.find_first_of("Kk") == 0 ? 1 : 0);
    const auto ends = split(item.substr(crown.size()), '-');
    const auto first = square_number_in(ends.front(), dialect);
    const auto last = square_number_in(ends.back(), dialect);
    if (!first || !last || *first > *last || ends.size() > 2) {
        return std::string{item};
    }
    std::vector<std::string> squares;
    for (int number = *first; number <= *last; ++number) {
        const Square square = dialect.square_numbered(number).value();
        squares.push_back(std::string{crown} + dialect.rules().square_name(square));
    }
    return fmt::format("{}", fmt::join(squares, ","));
}

}  // namespace

std::string usual_fen(std::string_view fen, Dialect dialect) {
    if (dialect.is_usual() || fen.find(':') == std::string_view::npos) {
        return std::string{fen};
    }
    fen = trimmed(fen);
    fen.remove_suffix(fen.ends_with('.') ? 1 : 0);
    std::vector<std::string> fields;
    for (const std::string_view padded : split(fen, ':')) {
        const std::string_view field = trimmed(padded);
        const std::string_view side = field.substr(0, 1);
        std::vector<std::string> items;
        for (const std::string_view item : split(field.substr(side.size()), ',')) {
            items.push_back(usual_fen_item(trimmed(item), dialect));
        }
        fields.push_back(fmt::format("{}{}", side, fmt::join(items, ",")));
    }
    const std::string renumbered = fmt::format("{}", fmt::join(fields, ":"));
    return dialect.has_sides_swapped ? with_sides_swapped(renumbered) : renumbered;
}

std::string in_letters(std::string_view text, const Rules& rules) {
    std::string result;
    while (!text.empty()) {
        const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
        if (digits.empty()) {
            result += text.front();
        } else {
            const Cell cell = rules.cell_of(rules.read_square(digits));
            result += static_cast<char>('a' + cell.x);
            result += std::to_string(rules.geometry.width() - cell.y);
        }
        text.remove_prefix(std::max<std::size_t>(digits.size(), 1));
    }
    return result;
}

std::string with_sides_swapped(std::string_view fen) {
    std::vector<std::string> fields;
    for (const std::string_view field : split(fen, ':')) {
        std::string& swapped = fields.emplace_back(field);
        if (const std::string side = lowercase(field.substr(0, 1)); side == "b" || side == "w") {
            swapped.front() = side == "b" ? 'W' : 'B';
        }
    }
    // White's squares are listed first.
    if (fields.size() == 3 && fields[1].starts_with('B')) {
        std::swap(fields[1], fields[2]);
    }
    return fmt::format("{}", fmt::join(fields, ":"));
}

void swap_sides(Tag& tag) {
    for (const Side side : all_sides) {
        if (const std::string_view name = name_of(side); tag.name.starts_with(name)) {
            tag.name.replace(0, name.size(), name_of(other(side)));
            return;
        }
    }
}

}  // namespace parlor::checkers::pdn
