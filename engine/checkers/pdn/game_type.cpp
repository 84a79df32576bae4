#include "engine/checkers/pdn/game_type.hpp"

#include <algorithm>
#include <array>

#include "engine/checkers/pdn/tags.hpp"
#include "engine/core/encoding.hpp"
#include "engine/core/text.hpp"

namespace parlor::checkers::pdn {
namespace {

/// Another GameType, and another name, for a rule set.
struct RulesAlias {
    std::optional<int> type;
    std::string_view word;
    std::string_view rules;
};

// lidraughts gives 99 to an international game that starts from a position.
constexpr std::array rules_aliases{RulesAlias{28, "portuguese", "spanish"},
                                   RulesAlias{99, "polish", "international"},
                                   RulesAlias{{}, "jamaican", "pool"}};

struct OtherGame {
    /// Its GameType, if it has one.
    std::optional<int> type;
    /// How a Variant tag names it.
    std::string_view word;
    std::string_view title;
};

constexpr std::string_view giveaway_title = tr_later("giveaway draughts (antidraughts)");

constexpr std::array other_games{OtherGame{0, "chess", tr_later("chess")},
                                 OtherGame{1, "xiangqi", tr_later("Chinese chess")},
                                 OtherGame{27, "canadian", tr_later("Canadian draughts")},
                                 OtherGame{30, "turkish", tr_later("Turkish draughts")},
                                 OtherGame{31, "thai", tr_later("Thai draughts")},
                                 OtherGame{40, "frisian", tr_later("Frisian draughts")},
                                 OtherGame{41, "spantsiretti", tr_later("Spantsiretti draughts")},
                                 OtherGame{50, "othello", tr_later("Othello")},
                                 OtherGame{96, "breakthrough", tr_later("breakthrough draughts")},
                                 OtherGame{97, "frysk", tr_later("Frysk")},
                                 OtherGame{98, "giveaway", giveaway_title},
                                 OtherGame{{}, "antidraughts", giveaway_title},
                                 OtherGame{{}, "anti", giveaway_title},
                                 OtherGame{{}, "suicide", giveaway_title},
                                 OtherGame{{}, "losing", giveaway_title},
                                 OtherGame{{}, "poddavki", giveaway_title},
                                 OtherGame{{}, "armenian", tr_later("Armenian draughts")},
                                 OtherGame{{}, "dameo", tr_later("Dameo")}};

/// Whether the words are this name with nothing but general ones, unlike "Italian opening".
bool names_rules(std::span<const std::string_view> parts, std::string_view name) {
    constexpr auto general = std::to_array<std::string_view>(
        {"draughts", "checkers", "chequers", "shashki", "dama", "rules", "variant", "american"});
    return std::ranges::count(parts, name) > 0 && std::ranges::all_of(parts, [&](auto part) {
               return part == name || is_digit(part.front()) ||
                      std::ranges::count(general, part) > 0;
           });
}

NamedRules rules_with_name(std::string_view value) {
    auto parts = words(value, ",;()-_/!");
    for (const RuleSet set : all_rule_sets) {
        if (names_rules(parts, rules_of(set).name)) {
            return {Dialect{set}};
        }
    }
    for (const RulesAlias& alias : rules_aliases) {
        if (names_rules(parts, alias.word)) {
            return {Dialect{rule_set_named(alias.rules).value()}};
        }
    }
    // "Russian giveaway" is giveaway.
    std::erase_if(parts, [](std::string_view part) { return rule_set_named(part).has_value(); });
    const auto game = std::ranges::find_if(
        other_games, [&](const OtherGame& each) { return names_rules(parts, each.word); });
    return {.other_game = game != other_games.end() ? tr(game->title) : ""};
}

std::optional<RuleSet> rule_set_of_type(std::int64_t type) {
    for (const RuleSet set : all_rule_sets) {
        if (rules_of(set).game_type == type) {
            return set;
        }
    }
    const auto alias = std::ranges::find(rules_aliases, type, &RulesAlias::type);
    return alias != rules_aliases.end() ? rule_set_named(alias->rules) : std::nullopt;
}

/// What a GameType may give after its number, in lower case. Each part may be empty.
struct TypeDetails {
    std::string_view first_mover;
    std::string_view width;
    std::string_view height;
    /// "n", "a" or "s", and then the corner of the first square as the first mover sees it: 0 at
    /// the bottom left, 1 at the bottom right, 2 at the top left and 3 at the top right.
    std::string_view notation;
    /// "1" if the bottom left square is not played on.
    std::string_view is_mirrored;
};

void set_numbering(Dialect& dialect, const TypeDetails& details) {
    const Rules& rules = dialect.rules();
    const bool is_playok = rules.geometry.width() > board_extent.width && details.notation == "n1";
    const auto corner = to_integer(details.notation.substr(1));
    // PlayOK calls the ordinary numbers of the large board N1, though they are N2.
    if (is_playok || !corner) {
        return;
    }
    const Cell usual = rules.cell_of(rules.square_numbered(1));
    // A game on a mirrored board is the same game, with left and right exchanged.
    const bool is_reflected =
        !details.is_mirrored.empty() && (details.is_mirrored == "1") != rules.is_mirrored;
    const bool starts_on_left = (*corner % 2 == 0) != is_reflected;
    dialect.starts_at_other_end = (*corner >= 2) != (usual.y == 0);
    dialect.runs_other_way = starts_on_left != (usual.x < 2);
}

Dialect dialect_with(RuleSet set, const TypeDetails& details) {
    Dialect dialect{set};
    // Files of English checkers have Black first, whatever colour their GameType gives.
    dialect.has_sides_swapped =
        set != RuleSet::English &&
        details.first_mover == (rules_of(set).first_mover == Side::Black ? "w" : "b");
    if (details.notation.starts_with('n')) {
        set_numbering(dialect, details);
    } else if (!details.notation.empty() && set != RuleSet::English) {
        dialect.has_letters = !dialect.is_algebraic();
        // Where such a game has numbers too, they start on the side that it calls Black.
        dialect.starts_at_other_end = dialect.runs_other_way = dialect.has_sides_swapped;
    }
    return dialect;
}

NamedRules rules_with_type(std::int64_t type, const TypeDetails& details) {
    const auto set = rule_set_of_type(type);
    if (!set) {
        const auto game = std::ranges::find(other_games, type, &OtherGame::type);
        return {.other_game = game != other_games.end()
                                  ? tr(game->title)
                                  : tr("game type {number}", {{"number", type}})};
    }
    const int usual = rules_of(*set).geometry.width();
    const std::int64_t width = to_integer(details.width).value_or(usual);
    const std::int64_t height = to_integer(details.height).value_or(usual);
    if (width != usual || height != usual) {
        return {.other_game = tr("game type {number} on a board of {width}×{height}",
                                 {{"number", type}, {"width", width}, {"height", height}})};
    }
    return {.dialect = dialect_with(*set, details), .is_by_number = true};
}

NamedRules rules_in_tag(const Token& tag, bool is_game_type) {
    const std::string value = lowercase(plain_text(tag.value));
    const auto parts = words(value, ",");
    const auto part = [&](std::size_t index) {
        return index < parts.size() ? parts[index] : std::string_view{};
    };
    const auto type = is_game_type ? to_integer(part(0)) : std::nullopt;
    return type ? rules_with_type(*type, {part(1), part(2), part(3), part(4), part(5)})
                : rules_with_name(value);
}

/// A name may have invisible characters in it, though hardly any has.
bool is_tag_named(const Token& tag, std::string_view name) {
    const auto is_beyond_ascii = [](char c) { return static_cast<unsigned char>(c) >= 0x80; };
    return same_name(tag.name, name) ||
           (tag.name.size() > name.size() && std::ranges::any_of(tag.name, is_beyond_ascii) &&
            same_name(plain_text(tag.name), name));
}

}  // namespace

NamedRules rules_named_by(std::span<const Token> tags) {
    NamedRules found;
    for (const Token& tag : tags) {
        const bool is_game_type = is_tag_named(tag, "GameType");
        if (tag.kind != Token::Kind::Tag || !(is_game_type || is_tag_named(tag, "Variant"))) {
            continue;
        }
        NamedRules named = rules_in_tag(tag, is_game_type);
        if (!named.other_game.empty()) {
            named.other_game_tag = tag;
            return named;
        }
        if (!found.dialect || (named.is_by_number && !found.is_by_number)) {
            found = std::move(named);
        }
    }
    return found;
}

bool makes_captures_optional(std::string_view name, std::string_view value) {
    return same_name(name, captures_tag) && lowercase(trimmed(value)) == optional_captures;
}

}  // namespace parlor::checkers::pdn
