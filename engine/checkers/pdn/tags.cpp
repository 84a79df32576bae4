#include "engine/checkers/pdn/tags.hpp"

#include <algorithm>
#include <array>

#include "engine/checkers/pdn/dialect_text.hpp"
#include "engine/checkers/pdn/escapes.hpp"
#include "engine/checkers/pdn/game_type.hpp"
#include "engine/core/encoding.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/draughts/position_text.hpp"

namespace parlor::checkers::pdn {
namespace {

/// In a score such as "1-0", the first figure is the first mover's.
Collection::Result read_result(std::string_view written, Dialect dialect) {
    using enum Collection::Result;
    static constexpr auto spellings =
        std::to_array<std::pair<std::string_view, Collection::Result>>({{"1-0", FirstWins},
                                                                        {"2-0", FirstWins},
                                                                        {"0-1", SecondWins},
                                                                        {"0-2", SecondWins},
                                                                        {"1-1", Draw},
                                                                        {"0.5-0.5", Draw},
                                                                        {"0,5-0,5", Draw},
                                                                        {".5-.5", Draw},
                                                                        {"0.5", Draw},
                                                                        {"=", Draw},
                                                                        {"draw", Draw},
                                                                        {"drawn", Draw},
                                                                        {"remise", Draw},
                                                                        {"remis", Draw},
                                                                        {"patta", Draw},
                                                                        {"tie", Draw}});
    static constexpr auto winners =
        std::to_array<std::pair<std::string_view, Side>>({{"blackwins", Side::Black},
                                                          {"blackwon", Side::Black},
                                                          {"redwins", Side::Black},
                                                          {"redwon", Side::Black},
                                                          {"whitewins", Side::White},
                                                          {"whitewon", Side::White}});
    std::string text = lowercase(plain_text(written));
    std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
    std::ranges::replace(text, ':', '-');
    for (const auto& [spelling, result] : spellings) {
        if (text == spelling) {
            return result;
        }
    }
    for (const auto& [spelling, side] : winners) {
        if (text == spelling) {
            return dialect.side_called(side) == dialect.rules().first_mover ? FirstWins
                                                                            : SecondWins;
        }
    }
    return text.starts_with("1/2") || text.starts_with("\u00BD") ? Draw : Unknown;
}

/// The first result that is understood counts. With none, one such as "0-0" stays as a tag.
void settle_result(Header& header, const std::vector<std::string>& results, Dialect dialect) {
    const auto says_nothing = [](std::string_view text) {
        return text.find_first_not_of(" *?-") == std::string_view::npos;
    };
    for (const std::string& text : results) {
        if (header.result == Collection::Result::Unknown) {
            header.result = read_result(text, dialect);
        }
    }
    std::string_view kept;
    for (const std::string& text : results) {
        if (says_nothing(text) || text == kept) {
            continue;
        }
        if (header.result == Collection::Result::Unknown && kept.empty()) {
            kept = text;
            header.tags.push_back({"Result", text});
        } else if (const auto result = read_result(text, dialect);
                   result != header.result || result == Collection::Result::Unknown) {
            header.other_results += (header.other_results.empty() ? "" : " ") + text;
        }
    }
}

/// Does nothing if the game has the usual name too.
void rename_tag(std::vector<Tag>& tags, std::string_view alias, std::string_view usual) {
    const auto found =
        std::ranges::find_if(tags, [alias](const Tag& tag) { return same_name(tag.name, alias); });
    if (found != tags.end() && std::ranges::find(tags, usual, &Tag::name) == tags.end()) {
        found->name = usual;
    }
}

/// Some sites name the players by their order, and Black's pieces are often red.
void name_players_by_side(std::vector<Tag>& tags, Dialect dialect) {
    const Side first = dialect.side_called(dialect.rules().first_mover);
    rename_tag(tags, "P1", name_of(first));
    rename_tag(tags, "Red", "Black");
    rename_tag(tags, "P2", name_of(other(first)));
}

/// A tag such as "Data" is known to be Italian only if the players' tags are.
void translate_italian_tags(std::vector<Tag>& tags) {
    static constexpr auto names =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"Bianco", "White"},
                                                                      {"Nero", "Black"},
                                                                      {"Evento", "Event"},
                                                                      {"Dati", "Event"},
                                                                      {"Data", "Date"},
                                                                      {"Anno", "Date"},
                                                                      {"Luogo", "Site"},
                                                                      {"Turno", "Round"}});
    if (std::ranges::any_of(tags, is_italian_player_tag, &Tag::name)) {
        for (const auto& [italian, usual] : names) {
            rename_tag(tags, italian, usual);
        }
    }
}

/// lidraughts ends a FEN with two counts of moves, as in ":H0:F1".
std::string_view without_move_counts(std::string_view fen) {
    for (const std::string_view field : {":F", ":H"}) {
        const std::size_t at = fen.rfind(field);
        if (at != std::string_view::npos && to_integer(fen.substr(at + field.size()))) {
            fen = fen.substr(0, at);
        }
    }
    return fen;
}

void read_start(Header& header, const Token& tag, std::string_view fen, Dialect dialect) {
    const std::string usual = usual_fen(without_move_counts(plain_text(fen)), dialect);
    try {
        header.start = read_position_under(header.start.variant, usual);
    } catch (const InputError& error) {
        const std::string message =
            dialect.is_usual()
                ? tr_later("bad FEN {fen}: {cause}")
                : tr_later("bad FEN {fen}, or {usual} in the usual notation: {cause}");
        header.flaw = {
            tag.text, 0,
            tr(message,
               {{"fen", in_quotes(fen)}, {"usual", in_quotes(usual)}, {"cause", error.what()}})};
    }
}

/// The tag's value, or nothing if it is never closed. Real files of the other rule sets have tags
/// such as `[Round "1]`, which lack only a quote. An English game and a FEN must have theirs.
std::optional<std::string_view> value_of(const Token& tag, const WrittenGame& game) {
    if (tag.kind == Token::Kind::Tag) {
        return tag.value;
    }
    const std::string_view line = trimmed(tag.value);
    const bool lacks_only_quote =
        line.ends_with(']') && line.find_first_of("\"[]") == line.size() - 1;
    const bool may_lack_quote = game.named.dialect && game.dialect.rule_set != RuleSet::English &&
                                !same_name(tag.name, "FEN");
    return lacks_only_quote && may_lack_quote ? std::optional{line.substr(0, line.size() - 1)}
                                              : std::nullopt;
}

void read_tag(Header& header, const Token& tag, const WrittenGame& game,
              std::vector<std::string>& results) {
    const auto written = value_of(tag, game);
    if (!written) {
        header.flaw = {tag.text, 0,
                       tr("the tag {tag} is never closed", {{"tag", in_quotes(tag.text)}})};
        return;
    }
    const std::string typed = plain_text(tag.name);
    const std::string_view name =
        same_name(typed, "Risultato") ? "Result" : usual_tag_name(typed).value_or(typed);
    std::string value = unescape_value(*written);
    if (name == "FEN" && !header.flaw && !trimmed(value).empty()) {
        read_start(header, tag, value, game.dialect);
    } else if (name == "Result") {
        results.push_back(value);
    }
    if (makes_captures_optional(name, value)) {
        header.start.variant.captures_are_optional = true;
    } else if (!is_derived_tag(name)) {
        header.tags.push_back({std::string{name}, std::move(value)});
    }
}

RawParseError refusal_of(const Token& tag, const std::string& other_game) {
    const std::string typed = plain_text(tag.name);
    return {tag.text, 0,
            tr("{tag} {value} is {game}, which Parlor does not play",
               {{"tag", usual_tag_name(typed).value_or(typed)},
                {"value", in_quotes(unescape_value(tag.value))},
                {"game", other_game}})};
}

}  // namespace

bool is_italian_player_tag(std::string_view name) {
    return same_name(name, "Bianco") || same_name(name, "Nero");
}

Header read_header(const WrittenGame& game) {
    Header header{.start = Position::initial_under({game.dialect.rule_set}),
                  .other_game = game.named.other_game};
    if (!header.other_game.empty()) {
        header.flaw = refusal_of(game.named.other_game_tag, header.other_game);
    } else if (game.is_too_long) {
        header.flaw = {game.text, 0,
                       tr("the game is past the limit of {megabytes} MB, or of a million moves, "
                          "numbers and words",
                          {{"megabytes", most_game_megabytes}})};
    }
    header.tags.reserve(game.tags.size());
    std::vector<std::string> results;
    for (const Token& tag : game.tags) {
        read_tag(header, tag, game, results);
    }
    translate_italian_tags(header.tags);
    name_players_by_side(header.tags, game.dialect);
    if (game.dialect.has_sides_swapped) {
        std::ranges::for_each(header.tags, swap_sides);
    }
    results.emplace_back(game.result);
    settle_result(header, results, game.dialect);
    if (game.dialect == Dialect::algebraic_pool()) {
        header.tags.push_back({"GameType", std::string{algebraic_pool_type}});
    }
    return header;
}

bool same_name(std::string_view one, std::string_view other) {
    return std::ranges::equal(one, other, [](char a, char b) { return (a | 0x20) == (b | 0x20); });
}

std::optional<std::string_view> usual_tag_name(std::string_view name) {
    static constexpr std::array<std::string_view, 15> usual{
        "Event", "Site",     "Date",    "Round",     "Black", "White", "Result", "FEN",
        "SetUp", "GameType", "Variant", "Annotator", "Red",   "P1",    "P2"};
    for (const std::string_view spelling : usual) {
        if (same_name(spelling, name)) {
            return spelling;
        }
    }
    return std::nullopt;
}

bool is_derived_tag(std::string_view name) {
    return same_name(name, "Result") || same_name(name, "FEN") || same_name(name, "SetUp") ||
           same_name(name, "GameType");
}

}  // namespace parlor::checkers::pdn
