#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/draughts/position.hpp"

namespace parlor::checkers {

/// The run of captures by which one side comes out with more pieces than it gave.
struct Gain {
    int given = 0;
    int taken = 0;
    int kings_taken = 0;
    /// How many moves of the line come before the first capture, and how many end with the last.
    std::size_t start = 0;
    std::size_t end = 0;

    [[nodiscard]] int net() const { return taken - given; }
};

/// What `side` wins along `line` and still holds at its end. Pieces are counted only when neither
/// side can capture, and an even trade that is over before the gain begins is no part of it.
[[nodiscard]] std::optional<Gain> gain_along(Position position, std::span<const Route> line,
                                             Side side);

/// The same for a line that ends with its last capture, whatever is threatened after it.
[[nodiscard]] std::optional<Gain> gain_at_end_of(const Position& position,
                                                 std::span<const Route> line, Side side);

/// "one", "two" and so on in English, up to twelve.
[[nodiscard]] std::string_view count_word(int count);

/// The same in the person's language, and in figures past twelve.
[[nodiscard]] std::string count_label(int count);

/// "a king" or "two men", in English. It cannot be translated apart from its sentence.
[[deprecated("write out each whole sentence")]] std::string pieces_taken(const Gain& gain);

}  // namespace parlor::checkers
