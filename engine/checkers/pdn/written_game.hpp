#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/checkers/pdn/dialect.hpp"
#include "engine/checkers/pdn/token.hpp"

namespace parlor::checkers::pdn {

/// A ParseError whose line number has yet to be counted.
struct RawParseError {
    /// The part of the file's text that is wrong.
    std::string_view place;
    std::size_t ply = 0;
    std::string cause;
    /// Rather than a bad tag or bracket.
    bool is_bad_move = false;
};

/// The limits for one game. The longest real one has a few hundred moves.
inline constexpr std::size_t most_game_megabytes = 32;
inline constexpr std::size_t most_game_tokens = 1'000'000;

/// What the GameType and Variant tags of a game name, which may be nothing.
struct NamedRules {
    std::optional<Dialect> dialect{};
    /// A number gives the notation too, whereas a name such as "Pool" leaves it open.
    bool is_by_number = false;
    /// The title of a game that Parlor does not play, and the tag that names it.
    std::string other_game{};
    Token other_game_tag{};

    [[nodiscard]] bool is_empty() const { return !dialect && other_game.empty(); }
};

/// One game's tokens, not yet checked against the rules.
struct WrittenGame {
    std::vector<Token> tags;
    /// Moves with their hops joined, marks, comments, prose, brackets, and numbers that precede a
    /// comment.
    std::vector<Token> body;
    /// Empty if there is none.
    std::string_view result;
    /// From its first token to its last.
    std::string_view text;
    /// It is past one of the limits, so it has only its text.
    bool is_too_long = false;
    /// In which its moves were read.
    Dialect dialect{};
    NamedRules named{};
};

/// Finds the first game after `offset`, passing over the text between games. Returns false if there
/// is none. `game` is filled in place, so that its memory serves for a whole file. It is read in
/// `dialect`, whatever its tags name.
bool find_game_in(Dialect dialect, std::string_view text, std::size_t offset, WrittenGame& game);

/// The same, in the dialect that its tags name, or else under English rules.
bool find_game(std::string_view text, std::size_t offset, WrittenGame& game);

// The names of version 0.1.
using Flaw [[deprecated("use RawParseError")]] = RawParseError;

}  // namespace parlor::checkers::pdn
