#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/player.hpp"
#include "engine/draughts/position.hpp"

namespace parlor::checkers {

/// Opening positions, each with its best few moves.
class Book {
public:
    struct Choice {
        Route route;
        int score;
    };
    /// The best first. Never empty.
    using Choices = std::vector<Choice>;

    [[nodiscard]] static const Book& built_in();

    /// Throws an InputError that names the line.
    [[nodiscard]] static Book from_text(std::string_view text);
    [[nodiscard]] std::string to_text() const;

    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    /// Null if the position is not in the book.
    [[nodiscard]] const Choices* find(const Position& position) const;
    void set(const Position& position, Choices choices);

    /// Any of the moves that are as good as the best, as far as a search can tell.
    [[nodiscard]] std::optional<Decision> choose(const Position& position,
                                                 std::uint64_t seed) const;

private:
    void read_row(std::string_view row);

    /// By FEN.
    std::map<std::string, Choices> entries_;
};

}  // namespace parlor::checkers
