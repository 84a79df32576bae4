#pragma once

#include "engine/checkers/book/book_graph.hpp"

namespace parlor::checkers {

/// A position just outside the book.
struct BookExit {
    Position position;
    /// For its mover, from the search of a position before it. Empty if no move has led there.
    std::optional<int> score{};
};

/// Drop-out expansion adds the positions at which games are likeliest to drop out of the book.
/// This finds at most `count` of them, the likeliest first. The start and the three-move openings
/// come before any other. The answer depends only on the book's moves and scores.
[[nodiscard]] std::vector<BookExit> likeliest_exits(BookGraph& graph, std::size_t count);

}  // namespace parlor::checkers
