#pragma once

#include <string_view>

#include "engine/checkers/pdn/cursor.hpp"
#include "engine/checkers/pdn/dialect.hpp"
#include "engine/checkers/pdn/token.hpp"

// The ways in which people write moves, results and positions. Each `take_` function that finds
// nothing of its kind may leave the cursor anywhere.
namespace parlor::checkers::pdn {

/// Passes a run of digits, and returns its value, or 99,999 if that is less.
int take_digits(Cursor& at);

/// Sets the token's kind, path and starting file.
bool take_move(Cursor& at, Token& token, Dialect dialect);
bool take_result(Cursor& at);
/// A FEN outside a tag: bare, after the word FEN, or as the command `/FEN "..."/`. Returns the FEN.
std::string_view take_position(Cursor& at);

/// Whether a move starts with a square's number, and not with a letter.
[[nodiscard]] bool is_in_numbers(const Token& move);

/// Whether a move is written with a colon and is not shaped like a jump, as "9:13" is not.
[[nodiscard]] bool may_be_time(const Token& move, const Rules& rules);

/// Whether a word is two files with no rank, such as "df" or "d:f". Elsewhere than after a move
/// number it may be a real word.
[[nodiscard]] bool is_two_files(std::string_view word);

/// Whether a word that is no move was meant as one, such as "22-l8" or "11/15".
[[nodiscard]] bool resembles_move(std::string_view word, Dialect dialect);

}  // namespace parlor::checkers::pdn
