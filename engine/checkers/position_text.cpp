#include "engine/checkers/position_text.hpp"

#include <algorithm>

#include "engine/core/board.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::checkers {
namespace {

constexpr std::size_t grid_length = 64;

void place(Position& position, Side side, Square square, bool is_king) {
    if (!position.vacant().contains(square)) {
        throw InputError{tr("square {square} is named twice", {{"square", number_of(square)}})};
    }
    if (!is_king && crowning_row(side).contains(square)) {
        throw InputError{
            tr("the {side} man on {square} stands on its crowning row, so it must be a king",
               {{"side", label_of(side)}, {"square", number_of(square)}})};
    }
    position.pieces(side) |= SquareSet{square};
    if (is_king) {
        position.kings |= SquareSet{square};
    }
}

void check_piece_counts(const Position& position) {
    for (const Side side : {Side::Black, Side::White}) {
        if (const int count = position.pieces(side).size(); count > pieces_a_side) {
            throw InputError{tr_plural("{side} has {count} piece, but a side has at most {most}",
                                       "{side} has {count} pieces, but a side has at most {most}",
                                       static_cast<std::uint64_t>(count),
                                       {{"side", label_of(side)}, {"most", pieces_a_side}})};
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

/// By its number, or as "c3", with Black on the first three ranks.
Square read_listed_square(std::string_view text) {
    const std::string small = lowercase(text);
    if (small.size() != 2 || small[0] < 'a' || small[0] > 'h' || !is_digit(small[1])) {
        return read_square(text);
    }
    const auto square = square_at({small[0] - 'a', board_extent.height - (small[1] - '0')});
    if (!square) {
        throw InputError{tr("{text} is not a dark square", {{"text", in_quotes(text)}})};
    }
    return *square;
}

/// One item of a FEN's list: "18", "K27", "1-4", "K1-4" or "Kc3".
void place_item(Position& position, Side side, std::string_view item) {
    const bool is_king = item.starts_with('K') || item.starts_with('k');
    const auto ends = split(item.substr(is_king ? 1 : 0), '-');
    if (ends.size() > 2 || ends.front().empty() || ends.back().empty()) {
        throw InputError{
            tr("{text} is neither a square nor a range of squares", {{"text", in_quotes(item)}})};
    }
    const int first = number_of(read_listed_square(trimmed(ends.front())));
    const int last = number_of(read_listed_square(trimmed(ends.back())));
    if (first > last) {
        throw InputError{tr("the range {text} runs backwards", {{"text", in_quotes(item)}})};
    }
    for (const Square square : SquareSet::range(first, last)) {
        place(position, side, square, is_king);
    }
}

Position read_fen(std::string_view text) {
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
    Position position{.mover = *mover};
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
    const auto square = square_at(cell);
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

Position read_grid(std::string_view text) {
    if (text.size() != grid_length) {
        throw InputError{
            tr_plural("a position is a FEN such as B:W18,K27:B12,16, or a grid of 64 characters in "
                      "double quotes; this has {count} character",
                      "a position is a FEN such as B:W18,K27:B12,16, or a grid of 64 characters in "
                      "double quotes; this has {count} characters",
                      text.size())};
    }
    Position position;
    std::size_t next = 0;
    for (const Cell cell : cells_of(board_extent)) {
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
    std::string fen{name_of(position.mover)[0]};
    for (const Side side : {Side::White, Side::Black}) {
        fen += {':', name_of(side)[0]};
        const char* separator = "";
        for (const Square square : position.pieces(side)) {
            fen += std::exchange(separator, ",");
            fen += position.kings.contains(square) ? "K" : "";
            fen += std::to_string(number_of(square));
        }
    }
    return fen;
}

std::string to_grid(const Position& position) {
    std::string grid;
    for (const Cell cell : cells_of(board_extent)) {
        const auto square = square_at(cell);
        grid += square ? grid_symbol(position, *square) : ' ';
    }
    return grid;
}

Position read_position(std::string_view text) {
    // A grid begins and ends with a space, so only what lies outside quotes may be trimmed.
    if (const auto bare = trimmed(text);
        bare.size() >= 2 && bare.starts_with('"') && bare.ends_with('"')) {
        text = bare.substr(1, bare.size() - 2);
    }
    const bool is_fen = text.find(':') != std::string_view::npos;
    const Position position = is_fen ? read_fen(trimmed(text)) : read_grid(text);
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
