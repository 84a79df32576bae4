#pragma once

#include "engine/checkers/book.hpp"
#include "engine/core/book_keeper.hpp"

namespace parlor::checkers {

/// Adds positions to a copy of `start` until it is as large as asked, or is stopped. If it has
/// added any, it gives the book to `save` every half a minute, and at the end. Going on from a
/// saved book makes the same book as a run that was never interrupted.
void grow_book(const Book& start, const BookGrowth& growth,
               const std::function<void(const Book&)>& save);

}  // namespace parlor::checkers
