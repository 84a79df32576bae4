#include "engine/queen/notation.hpp"

#include <algorithm>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::queen {
namespace {

constexpr std::string_view unplaced_text = "start";

Cell read_square(std::string_view text, int largest) {
    const auto numbers = words(text, ",()[]");
    if (numbers.size() != 2) {
        throw InputError{
            tr("{text} is not a square; write x,y, such as 1,2", {{"text", in_quotes(text)}})};
    }
    return {static_cast<int>(read_integer(numbers[0], tr("the column x"), 0, largest)),
            static_cast<int>(read_integer(numbers[1], tr("the row y"), 0, largest))};
}

Seat read_mover(std::string_view text) {
    if (text != "first" && text != "second") {
        throw InputError{tr("the seat to move must be first or second, not {text}",
                            {{"text", in_quotes(text)}})};
    }
    return text == "first" ? Seat::First : Seat::Second;
}

}  // namespace

std::string to_text(Cell square) {
    return fmt::format("{},{}", square.x, square.y);
}

std::optional<std::string> objection(const Position& position, Cell target) {
    if (position.allows(target)) {
        return std::nullopt;
    }
    if (!position.queen) {
        return target == goal ? tr("The queen cannot start on the goal.")
                              : tr("That is off the board.");
    }
    if (target == *position.queen) {
        return tr("The queen must move.");
    }
    if (target.x > position.queen->x || target.y > position.queen->y) {
        return tr("The queen never moves away from the goal.");
    }
    return tr("The queen moves along a row, a column or a diagonal.");
}

Cell read_target(const Position& position, std::string_view text) {
    // On the largest board a position's text can put her one square beyond the edge.
    const Cell from = position.queen.value_or(goal);
    const Cell target = read_square(text, std::max({position.size - 1, from.x, from.y}));
    if (const auto reason = objection(position, target)) {
        const MessageArguments places{
            {"square", to_text(target)}, {"from", to_text(from)}, {"reason", *reason}};
        throw InputError{position.queen ? tr("{square} is not legal from {from}. {reason}", places)
                                        : tr("{square} is not legal. {reason}", places)};
    }
    return target;
}

std::string to_text(const Position& position) {
    if (!position.queen) {
        return std::string{unplaced_text};
    }
    return to_text(*position.queen) + (position.mover == Seat::First ? ":first" : "");
}

Position read_position(std::string_view text, int size) {
    const std::string plain = lowercase(trimmed(text));
    if (plain == unplaced_text) {
        return {size};
    }
    const auto colon = plain.find(':');
    const Cell square = read_square(plain.substr(0, colon), max_size);
    return {
        std::min(std::max({size, square.x + 1, square.y + 1}), max_size), square,
        colon == std::string::npos ? Seat::Second : read_mover(trimmed(plain.substr(colon + 1)))};
}

}  // namespace parlor::queen
