#include "engine/checkers/pdn/tags.hpp"

#include <algorithm>
#include <array>

#include "engine/checkers/pdn/escapes.hpp"
#include "engine/core/encoding.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/draughts/position_text.hpp"

namespace parlor::checkers::pdn {
namespace {

constexpr int english_game_type = 21;

struct OtherGame {
    /// Its GameType, or 0 if it has none.
    int type;
    /// How a Variant tag names it.
    std::string_view word;
    std::string_view title;
};

constexpr std::array other_games{OtherGame{20, "international", tr_later("International draughts")},
                                 OtherGame{22, "italian", tr_later("Italian draughts")},
                                 OtherGame{23, "pool", tr_later("Pool checkers")},
                                 OtherGame{24, "spanish", tr_later("Spanish draughts")},
                                 OtherGame{25, "russian", tr_later("Russian draughts")},
                                 OtherGame{26, "brazilian", tr_later("Brazilian draughts")},
                                 OtherGame{27, "canadian", tr_later("Canadian draughts")},
                                 OtherGame{28, "portuguese", tr_later("Portuguese draughts")},
                                 OtherGame{29, "czech", tr_later("Czech draughts")},
                                 OtherGame{30, "turkish", tr_later("Turkish draughts")},
                                 OtherGame{31, "thai", tr_later("Thai draughts")},
                                 OtherGame{40, "frisian", tr_later("Frisian draughts")},
                                 OtherGame{41, "spantsiretti", tr_later("Spantsiretti draughts")},
                                 OtherGame{0, "antidraughts", tr_later("Antidraughts")}};

/// Whether the value is this word with nothing but general ones, unlike "Italian opening".
bool names_rules(std::string_view value, std::string_view name) {
    constexpr auto general = std::to_array<std::string_view>(
        {"draughts", "checkers", "chequers", "shashki", "dama", "rules", "variant", "american"});
    const auto parts = words(value, ",;()-_/");
    return std::ranges::count(parts, name) > 0 && std::ranges::all_of(parts, [&](auto part) {
               return part == name || is_digit(part.front()) ||
                      std::ranges::count(general, part) > 0;
           });
}

/// Empty for English draughts. `value` is a GameType's or a Variant's.
std::string other_game_named(std::string_view value, bool is_game_type) {
    const std::string small = lowercase(plain_text(value));
    constexpr std::int64_t no_type = -1;
    const std::int64_t type =
        is_game_type ? to_integer(trimmed(split(small, ',').front())).value_or(no_type) : no_type;
    for (const OtherGame& game : other_games) {
        if (type == no_type ? names_rules(small, game.word) : type == game.type && game.type != 0) {
            return tr(game.title);
        }
    }
    return type != no_type && type != english_game_type
               ? tr("game type {number}", {{"number", type}})
               : "";
}

Collection::Result read_result(std::string_view written) {
    using enum Collection::Result;
    static constexpr auto spellings =
        std::to_array<std::pair<std::string_view, Collection::Result>>({{"1-0", FirstWins},
                                                                        {"2-0", FirstWins},
                                                                        {"blackwins", FirstWins},
                                                                        {"blackwon", FirstWins},
                                                                        {"redwins", FirstWins},
                                                                        {"redwon", FirstWins},
                                                                        {"0-1", SecondWins},
                                                                        {"0-2", SecondWins},
                                                                        {"whitewins", SecondWins},
                                                                        {"whitewon", SecondWins},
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
    std::string text = lowercase(plain_text(written));
    std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
    std::ranges::replace(text, ':', '-');
    for (const auto& [spelling, result] : spellings) {
        if (text == spelling) {
            return result;
        }
    }
    return text.starts_with("1/2") || text.starts_with("\u00BD") ? Draw : Unknown;
}

/// The first result that is understood counts. With none, one such as "0-0" stays as a tag.
void settle_result(Header& header, const std::vector<std::string>& results) {
    const auto says_nothing = [](std::string_view text) {
        return text.find_first_not_of(" *?-") == std::string_view::npos;
    };
    for (const std::string& text : results) {
        if (header.result == Collection::Result::Unknown) {
            header.result = read_result(text);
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
        } else if (const auto result = read_result(text);
                   result != header.result || result == Collection::Result::Unknown) {
            header.other_results += (header.other_results.empty() ? "" : " ") + text;
        }
    }
}

/// Some sites name the players by their order, and Black's pieces are often red.
void name_players_by_side(std::vector<Tag>& tags) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 3> aliases{
        {{"P1", "Black"}, {"Red", "Black"}, {"P2", "White"}}};
    for (const auto& [alias, side] : aliases) {
        const auto found = std::ranges::find(tags, alias, &Tag::name);
        if (found != tags.end() && std::ranges::find(tags, side, &Tag::name) == tags.end()) {
            found->name = side;
        }
    }
}

void read_start(Header& header, const Token& tag, std::string_view fen) {
    try {
        header.start = read_position(plain_text(fen));
    } catch (const InputError& error) {
        header.flaw = {
            tag.text, 0,
            tr("bad FEN {fen}: {cause}", {{"fen", in_quotes(fen)}, {"cause", error.what()}})};
    }
}

void read_tag(Header& header, const Token& tag, std::vector<std::string>& results) {
    if (tag.kind == Token::Kind::UnclosedTag) {
        header.flaw = {tag.text, 0,
                       tr("the tag {tag} is never closed", {{"tag", in_quotes(tag.text)}})};
        return;
    }
    const std::string typed = plain_text(tag.name);
    const std::string_view name = usual_tag_name(typed).value_or(typed);
    std::string value = unescape_value(tag.value);
    if ((name == "GameType" || name == "Variant") && header.other_game.empty()) {
        header.other_game = other_game_named(value, name == "GameType");
        if (!header.other_game.empty()) {
            header.flaw = {
                tag.text, 0,
                tr("{tag} {value} is {game}, and Parlor plays English draughts",
                   {{"tag", name}, {"value", in_quotes(value)}, {"game", header.other_game}})};
        }
    } else if (name == "FEN" && !header.flaw && !trimmed(value).empty()) {
        read_start(header, tag, value);
    } else if (name == "Result") {
        results.push_back(value);
    }
    if (!is_derived_tag(name)) {
        header.tags.push_back({std::string{name}, std::move(value)});
    }
}

}  // namespace

Header read_header(const WrittenGame& game) {
    Header header;
    if (game.is_too_long) {
        header.flaw = {game.text, 0,
                       tr("the game is past the limit of {megabytes} MB, or of a million moves, "
                          "numbers and words",
                          {{"megabytes", most_game_megabytes}})};
    }
    header.tags.reserve(game.tags.size());
    std::vector<std::string> results;
    for (const Token& tag : game.tags) {
        read_tag(header, tag, results);
    }
    name_players_by_side(header.tags);
    results.emplace_back(game.result);
    settle_result(header, results);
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
