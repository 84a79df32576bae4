#pragma once

#include <span>
#include <vector>

#include "engine/checkers/pdn/token.hpp"

// What is known of one line of prose, before any of its moves is tried on the board.
namespace parlor::checkers::pdn {

/// Only such characters as may stand between moves.
[[nodiscard]] bool is_punctuation(const Token& token);
/// At least two letters. A single one names a note in a book.
[[nodiscard]] bool is_word(const Token& token);
/// Whether it ends in a full stop, or the like.
[[nodiscard]] bool ends_sentence(const Token& token);

struct Sentence {
    std::span<const Token> tokens;
    /// Moves are played before it on its line, or it starts with one.
    bool is_among_moves = false;
    /// A sign such as a semicolon says that it is a comment.
    bool is_comment = false;
    /// The last move number before it.
    int last_number = 0;
    /// The moves before it are numbered, and the next should have a number.
    bool is_number_due = false;
    /// It comes just after the bracket that opens a variation. The moves at its end are therefore
    /// the moves of that variation, and are not merely mentioned.
    bool opens_variation = false;

    /// How many tokens are left without the moves that follow a full stop, which are move text.
    [[nodiscard]] std::size_t length_without_move_text() const;
    /// Adds its prose, and between the pieces of that its moves, each with its context.
    void split_into(std::vector<Token>& output) const;
};

}  // namespace parlor::checkers::pdn
