#pragma once

#include <mutex>
#include <unordered_map>

#include "engine/checkers/book.hpp"

namespace parlor::checkers {

/// A book's file of version 2, which docs/engine.md describes. Its positions are searched where
/// they lie, and the moves of each are worked out only when they are first asked for.
class PackedBook {
public:
    /// Throws InputError.
    explicit PackedBook(std::string_view file);

    [[nodiscard]] static std::string pack(const Book& book);

    [[nodiscard]] std::size_t size() const { return first_choices_.size() - 1; }
    /// Null if the position is not there. Any thread may ask.
    [[nodiscard]] const Book::Choices* find(const Position& position) const;
    /// Throws InputError unless `find` has every one of them.
    [[nodiscard]] std::vector<Position> positions() const;

private:
    [[nodiscard]] std::string_view key_at(std::size_t index) const;
    /// Empty if a stored move is not legal.
    [[nodiscard]] Book::Choices choices_at(std::size_t index, const Position& position) const;

    std::string contents_;
    /// Where each position's choices begin in `contents_`, and then where the last ones end.
    std::vector<std::size_t> first_choices_;
    mutable std::mutex mutex_;
    mutable std::unordered_map<std::size_t, Book::Choices> unpacked_;
};

}  // namespace parlor::checkers
