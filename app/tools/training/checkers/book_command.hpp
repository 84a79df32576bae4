#pragma once

#include <cstdint>
#include <filesystem>
#include <ostream>

namespace parlor::app::training::checkers {

struct BookPlan {
    std::filesystem::path file;
    std::size_t positions = 700;
    /// For each position that is searched.
    std::uint64_t nodes = 1'500'000;
    int jobs = 1;
};

/// Grows the book in a file, or a new one from nothing, until it has as many positions as planned.
/// A file whose name ends in ".bin" is written in version 2, and any other as text.
void grow_book_file(const BookPlan& plan, std::ostream& log);

}  // namespace parlor::app::training::checkers
