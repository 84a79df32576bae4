#include "engine/checkers/pdn/rules_trial.hpp"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

#include "engine/checkers/pdn/checked_game.hpp"
#include "engine/checkers/pdn/cursor.hpp"
#include "engine/draughts/moves.hpp"

namespace parlor::checkers::pdn {
namespace {

/// The text up to the last tag that is near enough to `offset`.
std::string_view sample_of(std::string_view text, std::size_t offset) {
    constexpr std::size_t sample_bytes = std::size_t{256} << 10U;
    if (text.size() - offset <= sample_bytes) {
        return text;
    }
    const std::size_t last_tag = text.substr(offset, sample_bytes).rfind("\n[");
    const bool is_near_end = last_tag != std::string_view::npos && last_tag > sample_bytes / 2;
    return text.substr(0, offset + (is_near_end ? last_tag : sample_bytes));
}

bool is_fen_in_letters(const Token& tag) {
    // A "b" may be Black's letter, but no other letter up to "h" is in a FEN of numbers.
    return same_name(tag.name, "FEN") && tag.value.find(':') != std::string_view::npos &&
           (tag.value.find_first_of("acdefghACDEG") != std::string_view::npos);
}

/// How often the rules forbade one capture in favour of another.
int narrowed_choices_in(const CheckedGame& game) {
    int count = 0;
    Position position = game.header.start;
    for (const Move move : game.played.main_line) {
        if (position.rules().priority != CapturePriority::None && must_capture(position)) {
            Position free_to_choose = position;
            free_to_choose.variant.captures_are_optional = true;
            const auto captures =
                std::ranges::count_if(legal_routes(free_to_choose), &Route::is_jump);
            count += std::cmp_greater(captures, legal_routes(position).size()) ? 1 : 0;
        }
        position = position.after(to_route(move));
    }
    return count;
}

}  // namespace

/// How well the games read under one rule set.
struct RulesTrial::Fit {
    RuleSet rule_set;
    /// The games have letters where the rule set usually has numbers, or the reverse.
    bool has_foreign_squares;
    int games = 0;
    int faults = 0;
    /// In the main lines, up to any fault.
    std::size_t plies = 0;
    int captures = 0;
    int narrowed_choices = 0;
    /// They are the person's own rules, or the tags are in the language of their country.
    bool is_expected = false;
    /// A game starts with a piece on a square that the English board lacks.
    bool needs_larger_board = false;

    void add(const CheckedGame& game) {
        ++games;
        faults += game.is_sound() ? 0 : 1;
        plies += game.plies();
        for (const Move move : game.played.main_line) {
            captures += to_route(move).is_jump() ? 1 : 0;
        }
        narrowed_choices += narrowed_choices_in(game);
        const SquareSet pieces = game.header.start.black | game.header.start.white;
        needs_larger_board |=
            !game.header.flaw && !(pieces - rules_of(RuleSet::English).geometry.all()).empty();
    }

    [[nodiscard]] bool has_seen_enough() const {
        constexpr int enough_games = 400;
        // So many moves in whole games of other rules are never all legal as English by chance.
        constexpr std::size_t enough_english_plies = 1000;
        constexpr std::size_t plies_a_game = 30;
        return games >= enough_games ||
               (rule_set == RuleSet::English && faults == 0 && plies >= enough_english_plies &&
                plies >= plies_a_game * static_cast<std::size_t>(games));
    }

    /// Most Brazilian games are legal as Russian too, but Russians do not always take the most.
    [[nodiscard]] bool obeys_stricter_rule() const {
        constexpr int beyond_chance = 10;
        return narrowed_choices >= beyond_chance;
    }

    /// A typing error in an English game may happen to be legal under other rules, so those must
    /// explain more than such an error would.
    [[nodiscard]] bool overrules(const Fit& english) const {
        const int mended = english.faults - faults;
        if (plies > english.plies) {
            constexpr std::size_t lucky_plies = 3;
            if (english.has_foreign_squares || plies > 2 * english.plies + lucky_plies) {
                return true;
            }
            if (rules_of(rule_set).geometry.width() > board_extent.width) {
                return mended > 0 || (english.plies == 0 && plies > 1);
            }
            // Where the same 32 numbers lie otherwise, a few wrong moves are often legal, but
            // seldom an exchange.
            const bool may_be_luck =
                !is_expected && captures <= english.captures + 1 &&
                !is_numbered_alike(rules_of(rule_set), rules_of(RuleSet::English)) &&
                plies <= english.plies + lucky_plies;
            return mended > (may_be_luck ? 1 : 0);
        }
        if (plies < english.plies || 2 * english.faults <= english.games) {
            return false;
        }
        // The moves do not tell the two apart, so the squares or the starting positions must.
        return (plies > 0 && english.has_foreign_squares && !has_foreign_squares) ||
               mended > (needs_larger_board || english.has_foreign_squares ? 0 : 1);
    }
};

std::optional<Squares> squares_of(const WrittenGame& game) {
    // One move may be mistyped, so two must agree.
    int moves = 0;
    int in_letters = 0;
    for (auto token = game.body.begin(); token != game.body.end() && moves < 2; ++token) {
        if (token->is_move() && token->context != Token::Context::LikelyMentioned) {
            ++moves;
            in_letters += is_letter(Cursor{token->text, 0}.peek()) ? 1 : 0;
        }
    }
    if (moves == 0 ? std::ranges::any_of(game.tags, is_fen_in_letters) : in_letters == moves) {
        return Squares::Letters;
    }
    return moves > 0 && in_letters == 0 ? std::optional{Squares::Numbers} : std::nullopt;
}

bool is_numbered_alike(const Rules& one, const Rules& other) {
    return one.geometry.width() == other.geometry.width() && one.is_mirrored == other.is_mirrored &&
           one.square_names == other.square_names;
}

Dialect dialect_for(RuleSet set, Squares squares) {
    constexpr Dialect pool = Dialect::algebraic_pool();
    return set == pool.rule_set && squares == Squares::Letters ? pool : Dialect{set};
}

RulesTrial::RulesTrial(std::string_view text, std::size_t offset, std::optional<Squares> known)
    : text_{sample_of(text, offset)}, offset_{offset}, squares_{known.value_or(Squares::Numbers)} {
    constexpr int most_games = 32;
    WrittenGame game;
    for (int count = 0; !known && count < most_games && find_game_in({}, text_, offset, game);
         ++count) {
        if (const auto squares = squares_of(game); squares && game.named.is_empty()) {
            squares_ = *squares;
            break;
        }
        offset = end_of(game);
    }
}

std::size_t RulesTrial::end_of(const WrittenGame& game) const {
    return static_cast<std::size_t>(game.text.data() + game.text.size() - text_.data());
}

RulesTrial::Fit RulesTrial::fit_of(RuleSet set, int most_faults) const {
    Fit fit{set, Dialect{set}.is_algebraic() != (squares_ == Squares::Letters)};
    constexpr RuleSet italian = rule_set_named("italian").value();
    WrittenGame game;
    for (std::size_t offset = offset_;
         fit.faults <= most_faults && !fit.has_seen_enough() &&
         find_game_in(dialect_for(set, squares_), text_, offset, game);
         offset = end_of(game)) {
        if (game.named.is_empty() && squares_of(game).value_or(squares_) == squares_) {
            fit.add(CheckedGame::of(game));
            fit.is_expected |= set == italian &&
                               std::ranges::any_of(game.tags, is_italian_player_tag, &Token::name);
        }
    }
    // Under the wrong rules, the moves of a game may all pass for words.
    fit.faults += fit.games == 0 ? 1 : 0;
    return fit;
}

RuleSet RulesTrial::likeliest(std::span<const RuleSet> candidates,
                              std::span<const RuleSet> preferred) const {
    const auto merit = [preferred](const Fit& fit) {
        const auto preference = preferred.end() - std::ranges::find(preferred, fit.rule_set);
        return std::tuple{-fit.faults, fit.plies, preference, !fit.has_foreign_squares,
                          fit.obeys_stricter_rule()};
    };
    const Fit first = fit_of(candidates.front(), std::numeric_limits<int>::max());
    const bool is_english = first.rule_set == RuleSet::English;
    if (is_english && first.faults == 0) {
        return first.rule_set;
    }
    Fit best = first;
    for (const RuleSet set : candidates.subspan(1)) {
        Fit rival = fit_of(set, best.faults);
        rival.is_expected |= std::ranges::count(preferred, set) > 0;
        if (merit(rival) > merit(best) && (!is_english || rival.overrules(first))) {
            best = rival;
        }
    }
    return best.rule_set;
}

std::vector<RuleSet> RulesTrial::other_boards_that_fit(RuleSet set,
                                                       std::size_t fewest_plies) const {
    std::vector<RuleSet> found;
    WrittenGame game;
    for (const RuleSet other : all_rule_sets) {
        if (!is_numbered_alike(rules_of(set), rules_of(other)) &&
            find_game_in(dialect_for(other, squares_), text_, offset_, game)) {
            if (const auto checked = CheckedGame::of(game);
                checked.is_sound() && checked.plies() >= fewest_plies) {
                found.push_back(other);
            }
        }
    }
    return found;
}

}  // namespace parlor::checkers::pdn
