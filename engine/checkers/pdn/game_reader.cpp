#include "engine/checkers/pdn/game_reader.hpp"

#include <algorithm>

namespace parlor::checkers::pdn {

bool GameReader::read_after(std::size_t offset) {
    const bool is_found = find(written_.dialect, offset) || (offset == 0 && find_on_any_board());
    if (!is_found) {
        return false;
    }
    if (!written_.named.is_empty()) {
        check_named_game();
    }
    // In their own dialect, the tags may turn out to be those of a later game.
    if (written_.named.is_empty() && !check_unnamed_game(offset)) {
        return false;
    }
    guesser_.note(written_, checked_.is_sound());
    return true;
}

bool GameReader::find_on_any_board() {
    return std::ranges::any_of(all_rule_sets, [this](RuleSet set) {
        return !is_numbered_alike(rules_of(set), rules_of(RuleSet::English)) && find({set}, 0);
    });
}

bool GameReader::check_unnamed_game(std::size_t offset) {
    const Dialect guess = guesser_.dialect_of(written_, offset);
    if (guess != written_.dialect && !find(guess, offset)) {
        return false;
    }
    if (!written_.named.is_empty()) {
        check_named_game();
        return true;
    }
    check_in(guess);
    if (const auto other = guesser_.second_guess(checked_, offset)) {
        check_in(*other);
    }
    return true;
}

bool GameReader::find(Dialect dialect, std::size_t offset) {
    found_from_ = offset;
    return find_game_in(dialect, text_, offset, written_);
}

void GameReader::check_in(Dialect dialect) {
    if (dialect != written_.dialect) {
        const Dialect old_dialect = written_.dialect;
        const std::size_t old_offset = found_from_;
        if (!find(dialect, static_cast<std::size_t>(written_.text.data() - text_.data()))) {
            find(old_dialect, old_offset);
        }
    }
    checked_ = CheckedGame::of(written_);
}

void GameReader::check_named_game() {
    Dialect named = written_.named.dialect.value_or(written_.dialect);
    if (written_.named.dialect && !written_.named.is_by_number) {
        named = dialect_for(named.rule_set, squares_of(written_).value_or(Squares::Numbers));
    }
    check_in(named);
    if (checked_.is_sound() || named.is_usual()) {
        return;
    }
    // Programs do not always write the notation that their GameType gives.
    const std::size_t plies_as_named = checked_.plies();
    check_in(Dialect{named.rule_set});
    if (checked_.plies() <= plies_as_named) {
        check_in(named);
    }
}

}  // namespace parlor::checkers::pdn
