#include "engine/draughts/position_text.hpp"

#include <algorithm>

#include "engine/core/board.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::checkers {
namespace {

void place(Position& position, Side side, Square square, bool is_king) {
    const std::string name = position.rules().square_name(square);
    if (!position.vacant().contains(square)) {
        throw InputError{tr("square {square} is named twice", {{"square", name}})};
    }
    if (!is_king && position.geometry().crowning_row(side).contains(square)) {
        throw InputError{
            tr("the {side} man on {square} stands on its crowning row, so it must be a king",
               {{"side", label_of(side)}, {"square", name}})};
    }
    position.pieces(side) |= SquareSet{square};
    if (is_king) {
        position.kings |= SquareSet{square};
    }
}

void check_piece_counts(const Position& position) {
    const int most = position.geometry().pieces_a_side();
    for (const Side side : all_sides) {
        if (const int count = position.pieces(side).size(); count > most) {
            throw InputError{tr_plural("{side} has {count} piece, but a side has at most {most}",
                                       "{side} has {count} pieces, but a side has at most {most}",
                                       static_cast<std::uint64_t>(count),
                                       {{"side", label_of(side)}, {"most", most}})};
        }
    }
    if (position.pieces(other(position.mover)).empty()) {
        throw InputError{
            tr("{side} has no pieces, so it cannot be {mover}'s move",
               {{"side", label_of(other(position.mover))}, {"mover", label_of(position.mover)}})};
    }
}

std::optional<Side> side_lettered(std::string_view letter) {
    const std::string small = lowercase(letter);
    if (small == "b" || small == "w") {
        return small == "b" ? Side::Black : Side::White;
    }
    return std::nullopt;
}

/// One item of a FEN's list: "18", "K27", "1-4", "K1-4" or "Kc3".
void place_item(Position& position, Side side, std::string_view item) {
    const bool is_king = item.starts_with('K') || item.starts_with('k');
    const auto ends = split(item.substr(is_king ? 1 : 0), '-');
    if (ends.size() > 2 || ends.front().empty() || ends.back().empty()) {
        throw InputError{
            tr("{text} is neither a square nor a range of squares", {{"text", in_quotes(item)}})};
    }
    const Rules& rules = position.rules();
    const int first = rules.number_of(rules.read_square(trimmed(ends.front())));
    const int last = rules.number_of(rules.read_square(trimmed(ends.back())));
    if (first > last) {
        throw InputError{tr("the range {text} runs backwards", {{"text", in_quotes(item)}})};
    }
    for (int number = first; number <= last; ++number) {
        place(position, side, rules.square_numbered(number), is_king);
    }
}

Position read_fen(Variant variant, std::string_view text) {
    if (text.ends_with('.')) {
        text.remove_suffix(1);
    }
    const auto fields = split(text, ':');
    if (fields.size() != 3) {
        throw InputError{tr("a FEN has three parts, as in B:W18,K27:B12,16, but {text} has {parts}",
                            {{"text", in_quotes(text)}, {"parts", fields.size()}})};
    }
    const auto mover = side_lettered(trimmed(fields[0]));
    if (!mover) {
        throw InputError{tr("a FEN starts with the side to move, B or W, not {text}",
                            {{"text", in_quotes(fields[0])}})};
    }
    Position position{.mover = *mover, .variant = variant};
    std::optional<Side> listed;
    for (const std::string_view field : {trimmed(fields[1]), trimmed(fields[2])}) {
        const auto side = side_lettered(field.substr(0, 1));
        if (!side) {
            throw InputError{tr("a FEN's list of squares starts with B or W, not {text}",
                                {{"text", in_quotes(field)}})};
        }
        if (side == listed) {
            throw InputError{
                tr("the FEN lists {side}'s squares twice", {{"side", label_of(*side)}})};
        }
        listed = side;
        for (const std::string_view item : split(field.substr(1), ',')) {
            if (!trimmed(item).empty()) {
                place_item(position, *side, trimmed(item));
            }
        }
    }
    return position;
}

void place_symbol(Position& position, Cell cell, char symbol) {
    const auto square = position.rules().square_at(cell);
    const std::string_view allowed = square ? ".1a2b" : " ";
    if (allowed.find(symbol) == std::string_view::npos) {
        const std::string message = square ? tr_later(
                                                 "row {row}, column {column} of the grid is a dark "
                                                 "square and must be one of . 1 a 2 b, not {text}")
                                           : tr_later(
                                                 "row {row}, column {column} of the grid is a "
                                                 "light square and must be a space, not {text}");
        throw InputError{
            tr(message,
               {{"row", cell.y + 1}, {"column", cell.x + 1}, {"text", in_quotes({&symbol, 1})}})};
    }
    if (square && symbol != '.') {
        const Side side = symbol == '1' || symbol == 'a' ? Side::Black : Side::White;
        place(position, side, *square, !is_digit(symbol));
    }
}

Position read_grid(Variant variant, std::string_view text) {
    Position position{.mover = variant.rules().first_mover, .variant = variant};
    if (const int length = 2 * position.geometry().square_count(); std::ssize(text) != length) {
        throw InputError{
            tr_plural("a position is a FEN such as B:W18,K27:B12,16, or a grid of {length} "
                      "characters in double quotes; this has {count} character",
                      "a position is a FEN such as B:W18,K27:B12,16, or a grid of {length} "
                      "characters in double quotes; this has {count} characters",
                      text.size(), {{"length", length}})};
    }
    std::size_t next = 0;
    for (const Cell cell : cells_of(position.geometry().extent())) {
        place_symbol(position, cell, text[next++]);
    }
    return position;
}

char grid_symbol(const Position& position, Square square) {
    const bool is_king = position.kings.contains(square);
    if (position.black.contains(square)) {
        return is_king ? 'a' : '1';
    }
    if (position.white.contains(square)) {
        return is_king ? 'b' : '2';
    }
    return '.';
}

}  // namespace

std::string to_fen(const Position& position) {
    const Rules& rules = position.rules();
    std::string fen{name_of(position.mover)[0]};
    for (const Side side : {Side::White, Side::Black}) {
        fen += {':', name_of(side)[0]};
        const char* separator = "";
        for (int number = 1; number <= rules.geometry.square_count(); ++number) {
            if (const Square square = rules.square_numbered(number);
                position.pieces(side).contains(square)) {
                fen += std::exchange(separator, ",");
                fen += position.kings.contains(square) ? "K" : "";
                fen += rules.square_name(square);
            }
        }
    }
    return fen;
}

std::string to_grid(const Position& position) {
    std::string grid;
    for (const Cell cell : cells_of(position.geometry().extent())) {
        const auto square = position.rules().square_at(cell);
        grid += square ? grid_symbol(position, *square) : ' ';
    }
    return grid;
}

Position read_position(std::string_view text) {
    return read_position_under({}, text);
}

Position read_position_under(Variant variant, std::string_view text) {
    // A grid begins and ends with a space, so only what lies outside quotes may be trimmed.
    if (const auto bare = trimmed(text);
        bare.size() >= 2 && bare.starts_with('"') && bare.ends_with('"')) {
        text = bare.substr(1, bare.size() - 2);
    }
    const bool is_fen = text.find(':') != std::string_view::npos;
    const Position position = is_fen ? read_fen(variant, trimmed(text)) : read_grid(variant, text);
    check_piece_counts(position);
    return position;
}

Square read_square(std::string_view text) {
    const auto number = to_integer(text);
    if (!number || *number < 1 || *number > square_count) {
        throw InputError{tr("square {text} is not a number from 1 to {last}",
                            {{"text", in_quotes(text)}, {"last", square_count}})};
    }
    return square_numbered(static_cast<int>(*number));
}

}  // namespace parlor::checkers
