#pragma once

#include <cstdint>
#include <filesystem>
#include <ostream>

namespace parlor::app::training::checkers {

struct BookPlan {
    std::filesystem::path file;
    std::size_t positions = 700;
    /// For each move that is searched.
    std::uint64_t nodes = 1'500'000;
};

/// Adds positions to the file, which is saved after each, until it has as many as planned. The
/// three-move openings come first, and then always the line that good play is likeliest to reach.
void grow_book(const BookPlan& plan, std::ostream& log);

}  // namespace parlor::app::training::checkers
