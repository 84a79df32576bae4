#pragma once

#include <array>
#include <deque>
#include <map>
#include <memory>

#include "engine/checkers/pdn/replay.hpp"
#include "engine/checkers/pdn/tags.hpp"
#include "engine/core/notation.hpp"

namespace parlor::checkers::pdn {

class GameReader;

/// Keeps a file's text and, of each game, only what a list and a search by position need. A game's
/// variations and notes are read again when it is asked for.
class GameFile final : public Collection {
public:
    /// `text` has been decoded. Throws InputError if it has no game, or `stop` is requested.
    GameFile(std::string text, const OnProgress& on_progress, const std::stop_token& stop,
             const RulesChoice& choice = {});

    [[nodiscard]] std::size_t size() const override { return games_.size(); }
    [[nodiscard]] Summary summary(std::size_t game) const override;
    [[nodiscard]] Transcript transcript(std::size_t game) const override;
    [[nodiscard]] std::vector<Visit> visits(const State& state) const override;
    [[nodiscard]] std::string diagnosis() const override;
    [[nodiscard]] std::string text_with(std::size_t game,
                                        const Transcript& transcript) const override;

    [[nodiscard]] std::string_view text_of(std::size_t game) const override;
    [[nodiscard]] std::vector<std::string> doubts() const override { return doubts_; }
    [[nodiscard]] TextEdit edit_for(std::size_t game, const Transcript& transcript) const override;
    [[nodiscard]] Transcript transcript_with_surroundings(std::size_t game) const override;
    [[nodiscard]] AssumedRules assumed_rules() const override { return assumed_rules_; }

    /// See `Notation::rewrite`.
    [[nodiscard]] std::string rewritten() const;
    /// See `Notation::rewrite_plain`.
    [[nodiscard]] std::string rewritten_plain() const;

private:
    struct Range {
        std::size_t begin = 0;
        std::size_t end = 0;

        [[nodiscard]] std::string_view of(std::string_view whole) const {
            return whole.substr(begin, end - begin);
        }
    };

    struct Entry {
        Range text;
        /// Where the search began that found it.
        std::size_t found_from = 0;
        Range moves;
        /// In `names_`: the first mover, the second, the event and the date.
        std::array<Range, 4> names{};
        Position start;
        Result result = Result::Unknown;
        /// It has no moves and no result, so that tags after it would be taken for its own.
        bool is_open_ended = false;
        Dialect dialect{};
        std::unique_ptr<ParseError> fault{};
    };

    /// Adds the game that has just been read. `unreadable` is where it has a part that could not be
    /// decoded, if it has one.
    void add(const GameReader& reader, std::optional<std::size_t> unreadable);
    void add_names(Entry& entry, const Header& header);
    void add_doubts(const Replay& played);
    /// Lists a stretch between games that could not be decoded as a faulty game.
    void add_unreadable(Range text);
    [[nodiscard]] std::size_t offset_of_part(std::string_view part) const;
    [[nodiscard]] std::size_t end_of_game_before(std::size_t game) const;
    /// Offsets must be asked for in order.
    [[nodiscard]] std::size_t line_at(std::size_t offset);
    /// What must come between the text that ends at `offset` and `game`, which has tags.
    [[nodiscard]] std::string opening_for(std::size_t game, std::size_t offset) const;
    /// A faulty game as it was written, with the text before it, closed so that another can follow.
    [[nodiscard]] std::string copy_of_faulty(std::size_t game) const;
    [[nodiscard]] std::string_view text_after_games() const;

    std::string text_;
    std::string names_;
    AssumedRules assumed_rules_;
    std::vector<std::string> doubts_;
    // A vector would need room for two copies while it grows.
    std::deque<Entry> games_;
    std::deque<Move> moves_;
    /// How many games are of each kind that is not played, and how many have an illegal move.
    std::map<std::string, std::size_t> other_games_;
    std::size_t illegal_games_ = 0;
    std::size_t counted_offset_ = 0;
    std::size_t counted_line_ = 1;
};

}  // namespace parlor::checkers::pdn
