#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/player.hpp"
#include "engine/draughts/position.hpp"

namespace parlor::checkers {

class PackedBook;

/// Opening positions, each with its moves and their scores. Any number of threads may read one.
class Book {
public:
    struct Choice {
        Route route;
        int score;
    };
    /// The best first. Never empty.
    using Choices = std::vector<Choice>;

    [[nodiscard]] static const Book& built_in();

    /// Reads a file of any version. Throws InputError.
    [[nodiscard]] static Book from_bytes(std::string_view bytes);
    /// Version 2, which is compressed.
    [[nodiscard]] std::string to_bytes() const;

    /// Version 1. Throws an InputError that names the line.
    [[nodiscard]] static Book from_text(std::string_view text);
    [[nodiscard]] std::string to_text() const;

    [[nodiscard]] std::size_t size() const { return size_; }
    /// In the order of their FENs.
    [[nodiscard]] std::vector<Position> positions() const;
    /// Null if the position is not in the book.
    [[nodiscard]] const Choices* find(const Position& position) const;
    void set(const Position& position, Choices choices);

    /// Whether the book lists the move, and does not hold it to be a mistake. The moves of the
    /// three-move openings are imposed on the players, so they count as sound.
    [[nodiscard]] bool is_sound(const Position& position, const Route& route) const;
    /// Whether the move is sound, and the book also has the position after it.
    [[nodiscard]] bool stays_in_sound_line(const Position& position, const Route& route) const;
    /// Whether the position's scores rest on the searches of many later positions.
    [[nodiscard]] bool is_well_studied(const Position& position) const;

    /// Any of the moves that are as good as the best, as far as a search can tell. They are all
    /// sound.
    [[nodiscard]] std::optional<Decision> choose(const Position& position,
                                                 std::uint64_t seed) const;

private:
    void read_row(std::string_view row);

    /// Null unless the book came from a file of version 2.
    std::shared_ptr<const PackedBook> packed_;
    /// The positions that have been set, by FEN. They hide those of `packed_`.
    std::map<std::string, Choices> entries_;
    std::size_t size_ = 0;
};

}  // namespace parlor::checkers
