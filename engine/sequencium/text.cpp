#include "engine/sequencium/text.hpp"

#include <vector>

#include "engine/core/board.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::sequencium {
namespace {

constexpr int value_limit = max_side * max_side - 1;

/// What a position's text says of one cell. An empty one has the value 0.
struct Mark {
    Seat side = red;
    int value = 0;
};

std::string label_of(Seat side) {
    return tr(name_of(side));
}

std::string place_text(Cell cell) {
    return fmt::format("({},{})", cell.x, cell.y);
}

std::vector<Mark> read_row(std::string_view row, int y) {
    std::vector<Mark> marks;
    while (!row.empty()) {
        const std::string place = place_text({static_cast<int>(marks.size()), y});
        const char letter = row.front();
        if (letter != '.' && letter != 'r' && letter != 'b') {
            throw InputError{tr("cell {cell} must be a dot, or r or b and a number, not {text}",
                                {{"cell", place}, {"text", in_quotes(row)}})};
        }
        row.remove_prefix(1);
        if (letter == '.') {
            marks.emplace_back();
            continue;
        }
        const std::string_view digits = row.substr(0, row.find_first_not_of("0123456789"));
        const auto value =
            read_integer(digits, tr("the value at {cell}", {{"cell", place}}), 1, value_limit);
        marks.push_back({letter == 'r' ? red : blue, static_cast<int>(value)});
        row.remove_prefix(digits.size());
    }
    return marks;
}

Board<Mark> read_rows(std::string_view text) {
    std::vector<std::vector<Mark>> rows;
    for (const std::string_view row : split(text, '/')) {
        const std::size_t y = rows.size();
        rows.push_back(read_row(trimmed(row), static_cast<int>(y)));
        if (rows.back().size() != rows.front().size()) {
            throw InputError{tr_plural("row {row} has {count} cell, but row 0 has {expected}",
                                       "row {row} has {count} cells, but row 0 has {expected}",
                                       rows.back().size(),
                                       {{"row", y}, {"expected", rows.front().size()}})};
        }
    }
    const std::size_t width = rows.front().size();
    if (std::min(width, rows.size()) < min_side || std::max(width, rows.size()) > max_side) {
        throw InputError{
            tr("the grid is {width}x{height}, but each side must be from {min} to {max}",
               {{"width", width}, {"height", rows.size()}, {"min", min_side}, {"max", max_side}})};
    }
    Board<Mark> marks{{static_cast<int>(width), static_cast<int>(rows.size())}};
    for (const Cell cell : cells_of(marks.extent())) {
        marks[cell] = rows[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)];
    }
    return marks;
}

Position set_up(const Board<Mark>& marks, Turns turns) {
    Position position{marks.extent(), turns};
    for (const Seat side : sides) {
        const Cell corner = position.corner(side);
        if (marks[corner].side != side || marks[corner].value != 1) {
            throw InputError{tr("{cell} must hold {side}'s 1",
                                {{"cell", place_text(corner)}, {"side", label_of(side)}})};
        }
    }
    for (const Index cell : position.empty_cells()) {
        if (const Mark mark = marks[position.lattice().cell(cell)]; mark.value > 0) {
            position.write(mark.side, cell, mark.value);
        }
    }
    return position;
}

void require_parents(const Position& position, Seat side) {
    for (const Index index : position.cells(side)) {
        const Cell cell = position.lattice().cell(index);
        const int value = position.value(index);
        if (value == 1 && cell != position.corner(side)) {
            throw InputError{tr("{side} has a second 1, at {cell}",
                                {{"side", label_of(side)}, {"cell", place_text(cell)}})};
        }
        if (value > 1 && position.parents(side, index, value).empty()) {
            throw InputError{tr("{side}'s {number} at {cell} touches no {previous} of its colour",
                                {{"side", label_of(side)},
                                 {"number", value},
                                 {"cell", place_text(cell)},
                                 {"previous", value - 1}})};
        }
    }
}

std::string_view turn_text(const Position& position) {
    if (position.turns() == Turns::Single) {
        return "single";
    }
    return position.moves_left() == 1 ? "half" : "double";
}

/// Why the mover cannot write `value` in a cell of its frontier.
InputError wrong_value(const Position& position, Cell cell, std::int64_t value) {
    std::vector<std::string> values;
    for (int legal = 2; legal <= value_limit; ++legal) {
        if (position.allows({cell, legal})) {
            values.push_back(std::to_string(legal));
        }
    }
    return InputError{
        tr("{side} can write {numbers} at {cell}, not {number}: a number is one more than a "
           "neighbour of its colour",
           {{"side", label_of(position.mover())},
            {"numbers", one_of(values)},
            {"cell", place_text(cell)},
            {"number", value}})};
}

}  // namespace

std::string_view name_of(Seat side) {
    return side == red ? tr_later("Red") : tr_later("Blue");
}

std::string cell_text(const Position& position, Index cell) {
    if (position.value(cell) == 0) {
        return ".";
    }
    return fmt::format("{}{}", position.cells(red).contains(cell) ? 'r' : 'b',
                       position.value(cell));
}

std::string to_text(const Position& position) {
    std::string rows;
    for (const Index cell : position.lattice().all()) {
        rows += cell > 0 && position.lattice().cell(cell).x == 0 ? "/" : "";
        rows += cell_text(position, cell);
    }
    // Nobody is to move at the end, and equal states must have equal texts.
    const Seat mover = position.is_over() ? red : position.mover();
    return fmt::format("{}:{}:{}", rows, lowercase(name_of(mover)), turn_text(position));
}

Position read_position(std::string_view text, Turns turns) {
    const std::string lowered = lowercase(text);
    const auto fields = split(lowered, ':');
    if (fields.size() < 2 || fields.size() > 3) {
        throw InputError{
            tr("a position is ROWS:MOVER:TURN, such as r1../.r2./..b1:blue:single, not {text}",
               {{"text", in_quotes(text)}})};
    }
    const std::string_view mover = trimmed(fields[1]);
    if (mover != "red" && mover != "blue") {
        throw InputError{
            tr("the mover must be red or blue, not {text}", {{"text", in_quotes(mover)}})};
    }
    const std::string_view usual_turn = turns == Turns::Single ? "single" : "double";
    const std::string_view turn = fields.size() == 3 ? trimmed(fields[2]) : usual_turn;
    if (turn != "single" && turn != "double" && turn != "half") {
        throw InputError{
            tr("the turn must be single, double or half, not {text}", {{"text", in_quotes(turn)}})};
    }

    Position position =
        set_up(read_rows(fields[0]), turn == "single" ? Turns::Single : Turns::Double);
    for (const Seat side : sides) {
        require_parents(position, side);
    }
    position.give_turn(mover == "red" ? red : blue, turn == "double" ? 2 : 1);
    return position;
}

std::string to_text(Entry entry) {
    return fmt::format("{},{},{}", entry.cell.x, entry.cell.y, entry.value);
}

Entry read_entry(const Position& position, std::string_view text) {
    const auto parts = words(text, ",()[]");
    const auto is_number = [](std::string_view part) { return to_integer(part).has_value(); };
    if (parts.size() < 2 || parts.size() > 3 || !std::ranges::all_of(parts, is_number)) {
        throw InputError{tr("{text} is not a move; write x,y,value, or x,y for the highest value",
                            {{"text", in_quotes(text)}})};
    }
    const Extent extent = position.lattice().extent();
    const Cell cell{static_cast<int>(read_integer(parts[0], "x", 0, extent.width - 1)),
                    static_cast<int>(read_integer(parts[1], "y", 0, extent.height - 1))};
    const Index index = position.lattice().index(cell);
    if (position.value(index) != 0) {
        throw InputError{tr("{cell} is already taken", {{"cell", place_text(cell)}})};
    }
    if (!position.frontier(position.mover()).contains(index)) {
        throw InputError{tr("{cell} touches none of {side}'s numbers",
                            {{"cell", place_text(cell)}, {"side", label_of(position.mover())}})};
    }
    if (parts.size() == 2) {
        return position.best_entry(index);
    }
    const std::int64_t value = to_integer(parts[2]).value();
    if (value < 1 || value > value_limit || !position.allows({cell, static_cast<int>(value)})) {
        throw wrong_value(position, cell, value);
    }
    return {cell, static_cast<int>(value)};
}

}  // namespace parlor::sequencium
