#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/text_file.hpp"
#include "engine/core/transcript.hpp"

namespace parlor {

/// Why a written game cannot be read to its end.
struct ParseError {
    /// In the file, from 1.
    std::size_t line = 0;
    /// From 1, or 0 for an error in the tags.
    std::size_t ply = 0;
    /// Names the move or the tag, and what is wrong with it.
    std::string cause;
};

/// The games of one file, kept small enough for there to be very many. Safe to share among threads.
class Collection {
public:
    enum class Result : std::uint8_t { Unknown, FirstWins, Draw, SecondWins };

    /// What a list shows of a game. The texts last as long as the collection.
    struct Summary {
        std::string_view first_player;
        std::string_view second_player;
        std::string_view event;
        std::string_view date;
        Result result = Result::Unknown;
        /// In the main line, up to any error.
        std::size_t plies = 0;
        /// Null for a sound game.
        const ParseError* fault = nullptr;
        /// The value of its option "rules". Empty if the game has no such option.
        std::string_view rules{};
        /// In the result as it is written: 1 or 2.
        int points_for_win = 1;
    };

    /// The rules under which the games that name none were read.
    struct AssumedRules {
        /// Values of the option "rules". There are none if every game names its own, and several if
        /// files of several kinds were joined.
        std::vector<std::string> names{};
        /// They are the default ones, and nothing in the file hints at others.
        bool is_unsurprising = false;
    };

    /// A game whose main line reached some position.
    struct Visit {
        std::size_t game = 0;
        /// After how many moves it first got there.
        std::size_t ply = 0;
        /// Empty if the game ends there.
        std::optional<Move> next{};
    };

    virtual ~Collection() = default;

    [[nodiscard]] virtual std::size_t size() const = 0;
    [[nodiscard]] virtual Summary summary(std::size_t game) const = 0;
    /// Up to any error. Throws InputError if not even the start can be read.
    [[nodiscard]] virtual Transcript transcript(std::size_t game) const = 0;
    /// In the order of the games.
    [[nodiscard]] virtual std::vector<Visit> visits(const State& state) const = 0;

    /// A likely cause, if most of the games are faulty. Otherwise empty.
    [[nodiscard]] virtual std::string diagnosis() const = 0;

    /// The whole file with one game replaced, or added if `game` is `size()`. The other games keep
    /// their own text, so that nothing is lost even of a faulty one.
    [[nodiscard]] virtual std::string text_with(std::size_t game,
                                                const Transcript& transcript) const = 0;

    // The rest have defaults, so that a class written for version 0.1 needs none of them.

    /// The change to the file's text that `text_with` makes.
    [[nodiscard]] virtual TextEdit edit_for(std::size_t game, const Transcript& transcript) const {
        return {0, std::string::npos, text_with(game, transcript)};
    }
    /// The game as it stands in the file, which tells whether it has been changed.
    [[nodiscard]] virtual std::string_view text_of(std::size_t /*game*/) const { return {}; }
    /// Where a sound game could have been read another way, in sentences that name game and line.
    [[nodiscard]] virtual std::vector<std::string> doubts() const { return {}; }
    /// For a game that leaves its file: the text before it, and that after the last, are comments.
    [[nodiscard]] virtual Transcript transcript_with_surroundings(std::size_t game) const {
        return transcript(game);
    }
    [[nodiscard]] virtual AssumedRules assumed_rules() const { return {}; }
};

// The names of version 0.1.
using Fault [[deprecated("use ParseError")]] = ParseError;

}  // namespace parlor
