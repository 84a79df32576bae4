#include "engine/checkers/pdn/tags.hpp"

#include <algorithm>
#include <array>

#include "engine/checkers/pdn/escapes.hpp"
#include "engine/checkers/position_text.hpp"
#include "engine/core/encoding.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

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

constexpr std::array other_games{OtherGame{20, "international", "International draughts"},
                                 OtherGame{22, "italian", "Italian draughts"},
                                 OtherGame{23, "pool", "Pool checkers"},
                                 OtherGame{24, "spanish", "Spanish draughts"},
                                 OtherGame{25, "russian", "Russian draughts"},
                                 OtherGame{26, "brazilian", "Brazilian draughts"},
                                 OtherGame{27, "canadian", "Canadian draughts"},
                                 OtherGame{28, "portuguese", "Portuguese draughts"},
                                 OtherGame{29, "czech", "Czech draughts"},
                                 OtherGame{30, "turkish", "Turkish draughts"},
                                 OtherGame{31, "thai", "Thai draughts"},
                                 OtherGame{40, "frisian", "Frisian draughts"},
                                 OtherGame{41, "spantsiretti", "Spantsiretti draughts"},
                                 OtherGame{0, "antidraughts", "Antidraughts"}};

/// Empty for English draughts. `value` is a GameType's or a Variant's.
std::string other_game_named(std::string_view value, bool is_game_type) {
    const std::string small = lowercase(plain_text(value));
    const auto type = is_game_type ? to_integer(trimmed(split(small, ',').front())) : std::nullopt;
    for (const OtherGame& game : other_games) {
        if (type ? type == game.type && game.type != 0
                 : small.find(game.word) != std::string::npos) {
            return std::string{game.title};
        }
    }
    return type && type != english_game_type ? fmt::format("game type {}", *type) : "";
}

Collection::Result read_result(std::string_view written) {
    using enum Collection::Result;
    std::string text = plain_text(written);
    std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
    std::ranges::replace(text, ':', '-');
    if (text == "1-0" || text == "2-0") {
        return FirstWins;
    }
    if (text == "0-1" || text == "0-2") {
        return SecondWins;
    }
    return text == "1-1" || text.starts_with("1/2") || text.starts_with("\u00BD") ? Draw : Unknown;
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
        header.flaw = {tag.text, 0, fmt::format("bad FEN {}: {}", in_quotes(fen), error.what())};
    }
}

void read_tag(Header& header, const Token& tag) {
    if (tag.kind == Token::Kind::UnclosedTag) {
        header.flaw = {tag.text, 0, fmt::format("the tag {} is never closed", in_quotes(tag.text))};
        return;
    }
    const std::string typed = plain_text(tag.name);
    const std::string_view name = usual_tag_name(typed).value_or(typed);
    std::string value = unescape_value(tag.value);
    if ((name == "GameType" || name == "Variant") && header.other_game.empty()) {
        header.other_game = other_game_named(value, name == "GameType");
        if (!header.other_game.empty()) {
            header.flaw = {tag.text, 0,
                           fmt::format("{} {} is {}, and Parlor plays English draughts", name,
                                       in_quotes(value), header.other_game)};
        }
    } else if (name == "FEN" && !header.flaw && !trimmed(value).empty()) {
        read_start(header, tag, value);
    } else if (name == "Result") {
        header.result = read_result(value);
    }
    if (!is_derived_tag(name)) {
        header.tags.push_back({std::string{name}, std::move(value)});
    }
}

}  // namespace

Header read_header(const WrittenGame& game) {
    Header header;
    header.tags.reserve(game.tags.size());
    for (const Token& tag : game.tags) {
        read_tag(header, tag);
    }
    name_players_by_side(header.tags);
    if (header.result == Collection::Result::Unknown) {
        header.result = read_result(game.result);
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
