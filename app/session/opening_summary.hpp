#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/opening_book.hpp"

namespace parlor::app {

/// What the book says of a line of play, and of the current place in it.
struct OpeningSummary {
    /// Of the last named position up to the current one. It may be empty.
    std::string name{};
    /// The number of the tournament opening that has been played so far, from 1.
    std::optional<std::size_t> ballot{};
    /// In the current position.
    std::vector<Decision> book_moves{};
    /// How many moves of the whole line are sound book moves. Empty if all are, or if not even its
    /// start is.
    std::optional<std::size_t> plies_in_book{};
};

/// All of it is empty under rules that have no book.
[[nodiscard]] OpeningSummary summarize_opening(const Match& match);

}  // namespace parlor::app
