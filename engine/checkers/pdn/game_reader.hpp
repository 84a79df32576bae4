#pragma once

#include "engine/checkers/pdn/rules_guesser.hpp"

namespace parlor::checkers::pdn {

/// Finds and checks the games of a file in order, each in its own dialect. What is a move depends
/// on the dialect, which is known only once the game has been found. So a game is sought in the
/// dialect of the one before, and is read again if its own is different.
class GameReader {
public:
    GameReader(std::string_view text, const RulesChoice& choice)
        : text_{text}, guesser_{text, choice} {}

    /// Reads the first game after `offset`. Returns false if there is none.
    bool read_after(std::size_t offset);

    [[nodiscard]] const WrittenGame& written() const { return written_; }
    [[nodiscard]] const CheckedGame& checked() const { return checked_; }
    /// Given this offset and the game's dialect, `find_game_in` finds the same game again.
    [[nodiscard]] std::size_t found_from() const { return found_from_; }

    [[nodiscard]] Collection::AssumedRules assumed_rules() const {
        return guesser_.assumed_rules();
    }

private:
    bool find(Dialect dialect, std::size_t offset);
    /// For a text with no game in English notation, such as a sentence with moves like "ed4".
    bool find_on_any_board();
    /// Checks the game that has been found, after reading it again if `dialect` is not its own.
    void check_in(Dialect dialect);
    void check_named_game();
    /// Returns false if there is no game after all, under the rules that are guessed.
    bool check_unnamed_game(std::size_t offset);

    std::string_view text_;
    RulesGuesser guesser_;
    WrittenGame written_;
    CheckedGame checked_;
    std::size_t found_from_ = 0;
};

}  // namespace parlor::checkers::pdn
