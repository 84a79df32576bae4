#include "engine/checkers/pdn/writer.hpp"

#include <algorithm>
#include <utility>

#include <fmt/ranges.h>

#include "engine/checkers/pdn/dialect_text.hpp"
#include "engine/checkers/pdn/escapes.hpp"
#include "engine/checkers/pdn/game_type.hpp"
#include "engine/checkers/pdn/lexer.hpp"
#include "engine/checkers/pdn/tags.hpp"
#include "engine/core/encoding.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/draughts/move_text.hpp"
#include "engine/draughts/position_text.hpp"
#include "engine/draughts/state.hpp"

namespace parlor::checkers::pdn {
namespace {

std::string tag_line(std::string name, std::string_view value) {
    const auto is_unfit = [](char c) {
        return !is_digit(c) && c != '-' && ((c | 0x20) < 'a' || (c | 0x20) > 'z');
    };
    std::ranges::replace_if(name, is_unfit, '_');
    return fmt::format("[{} \"{}\"]\n", name.empty() ? "_" : name, escape_value(value));
}

/// The first figure is the first mover's.
std::string result_text(const Rules& rules, const std::optional<Outcome>& outcome) {
    if (!outcome) {
        return "*";
    }
    const int points = rules.points_for_win;
    if (!outcome->winner) {
        return points == 2 ? "1-1" : "1/2-1/2";
    }
    return outcome->winner == Seat::First ? fmt::format("{}-0", points)
                                          : fmt::format("0-{}", points);
}

enum class Form : std::uint8_t {
    Full,
    /// ASCII alone, with one comment to a move, which holds its variations too.
    Plain,
};

/// The words of a game's moves. A line may break between words, but not within one.
class MoveWriter {
public:
    MoveWriter(const MoveTree& tree, Form form, Dialect dialect)
        : tree_{tree}, form_{form}, dialect_{dialect} {}

    std::vector<std::string> words_from(const Position& start) && {
        add_notes(MoveTree::root);
        if (!tree_.children(MoveTree::root).empty()) {
            add_line(tree_.children(MoveTree::root).front(), {start, 1});
        }
        return std::move(words_);
    }

private:
    struct NumberedPosition {
        Position position;
        int number;

        [[nodiscard]] bool opens_pair() const {
            return position.mover == position.rules().first_mover;
        }
    };

    /// Recurses only into variations, so its depth is bounded however long the line is.
    void add_line(MoveTree::Id node, NumberedPosition current) {
        if (open_variations_ > MoveTree::deepest_variation) {
            throw InputError{tr("variations are nested more than {depth} deep",
                                {{"depth", MoveTree::deepest_variation}})};
        }
        for (;; node = tree_.children(node).front()) {
            add_move(node, current);
            const auto& siblings = tree_.children(tree_.parent(node));
            for (std::size_t i = 1; node == siblings.front() && i < siblings.size(); ++i) {
                const std::size_t first = words_.size();
                needs_number_ = true;
                ++open_variations_;
                add_line(siblings[i], current);
                --open_variations_;
                words_[first].insert(0, 1, '(');
                words_.back() += ')';
                if (form_ == Form::Plain && open_variations_ == 0) {
                    const std::string text =
                        fmt::format("{}", fmt::join(std::span{words_}.subspan(first), " "));
                    words_.resize(first);
                    add_comment(text);
                }
                needs_number_ = true;
            }
            if (tree_.children(node).empty()) {
                return;
            }
            current.number += current.opens_pair() ? 0 : 1;
            current.position = current.position.after(to_route(tree_.move(node)));
        }
    }

    void add_move(MoveTree::Id node, const NumberedPosition& current) {
        const std::string& preface = tree_.notes(node).preface;
        std::string word;
        if (current.opens_pair() || needs_number_ || !preface.empty()) {
            word = std::to_string(current.number) + (current.opens_pair() ? ". " : "... ");
        }
        if (!preface.empty() && form_ == Form::Plain) {
            add_comment(preface);
        } else if (!preface.empty()) {
            add_comment(preface);
            words_.back().insert(0, std::exchange(word, {}));
        }
        const std::string move = route_text(current.position, to_route(tree_.move(node)));
        words_.push_back(word + (dialect_.has_letters ? in_letters(move, dialect_.rules()) : move));
        needs_number_ = false;
        add_notes(node);
    }

    void add_notes(MoveTree::Id node) {
        const MoveTree::Notes& notes = tree_.notes(node);
        bool may_touch_move = node != MoveTree::root;
        for (const std::string_view mark : words(notes.mark)) {
            const Token token = Lexer{mark, 0}.next();
            if (token.kind != Token::Kind::Mark || token.text != mark ||
                (form_ == Form::Plain && (!may_touch_move || mark.find_first_of("($") == 0))) {
                add_comment(mark);
            } else if (may_touch_move && !mark.starts_with('$')) {
                words_.back() += mark;
            } else {
                words_.emplace_back(mark);
            }
            may_touch_move = false;
        }
        if (!notes.comment.empty()) {
            add_comment(notes.comment);
            needs_number_ = true;
        }
    }

    void add_comment(std::string_view text) {
        if (form_ == Form::Full) {
            words_.push_back('{' + escape_comment(text) + '}');
        } else if (open_variations_ > 0) {
            words_.emplace_back(text);
        } else if (!words_.empty() && words_.back().ends_with('}')) {
            words_.back().insert(words_.back().size() - 1,
                                 ' ' + escape_comment(transliterated(text)));
        } else {
            words_.push_back('{' + escape_comment(transliterated(text)) + '}');
        }
    }

    const MoveTree& tree_;
    Form form_;
    Dialect dialect_;
    int open_variations_ = 0;
    std::vector<std::string> words_;
    /// The second mover's move is numbered only where it does not directly follow the first's.
    bool needs_number_ = true;
};

std::string wrapped(const std::vector<std::string>& parts) {
    constexpr std::size_t line_width = 79;
    std::string text;
    std::size_t line_start = 0;
    for (const std::string& part : parts) {
        const std::size_t first_line = std::min(part.find('\n'), part.size());
        if (!text.empty() && text.size() - line_start + 1 + first_line > line_width) {
            text += '\n';
            line_start = text.size();
        } else if (!text.empty()) {
            text += ' ';
        }
        if (first_line < part.size()) {
            line_start = text.size() + part.rfind('\n') + 1;
        }
        text += part;
    }
    return text + '\n';
}

std::string plain_value(std::string_view value) {
    std::string plain = transliterated(value);
    std::ranges::replace(plain, '"', '\'');
    return plain;
}

/// The usual one, except for a game of pool that was read with letters.
Dialect dialect_for_writing(const Transcript& transcript) {
    const Dialect usual{position_of(*transcript.start).variant.rule_set};
    const bool is_algebraic_pool = usual.rule_set == Dialect::algebraic_pool().rule_set &&
                                   transcript.tag("GameType") == algebraic_pool_type;
    return is_algebraic_pool ? Dialect::algebraic_pool() : usual;
}

/// The tags that give the rules and the starting position.
std::string starting_tags(const Position& start, Dialect dialect) {
    std::string tags =
        tag_line("GameType", dialect.is_usual() ? std::to_string(start.rules().game_type)
                                                : std::string{algebraic_pool_type});
    if (start.variant.captures_are_optional) {
        tags += tag_line(std::string{captures_tag}, optional_captures);
    }
    if (start != Position::initial_under(start.variant)) {
        const std::string fen = to_fen(start);
        tags += tag_line(
            "FEN", dialect.is_usual() ? fen : with_sides_swapped(in_letters(fen, start.rules())));
    }
    return tags;
}

std::string write_in_form(const Transcript& transcript, Form form) {
    const Dialect dialect = dialect_for_writing(transcript);
    const auto in_form = [form](const std::string& value) {
        return form == Form::Plain ? plain_value(value) : value;
    };
    std::string tags;
    for (Tag tag : transcript.tags) {
        if (dialect.has_sides_swapped) {
            swap_sides(tag);
        }
        if (!is_derived_tag(tag.name) && !makes_captures_optional(tag.name, tag.value)) {
            tags += tag_line(tag.name, in_form(tag.value));
        }
    }
    const Position& start = position_of(*transcript.start);
    const std::string result = result_text(start.rules(), transcript.result);
    // A result that is neither a win nor a draw, such as "0-0", is held by its tag.
    const std::string other = transcript.result ? "" : transcript.tag("Result");
    tags += tag_line("Result", other.empty() ? result : in_form(other));
    tags += starting_tags(start, dialect);
    std::vector<std::string> parts = MoveWriter{transcript.tree, form, dialect}.words_from(start);
    parts.push_back(other == "0-0" ? other : result);
    return tags + '\n' + wrapped(parts);
}

}  // namespace

std::string write_game(const Transcript& transcript) {
    return write_in_form(transcript, Form::Full);
}

std::string write_plain_game(const Transcript& transcript) {
    return write_in_form(transcript, Form::Plain);
}

}  // namespace parlor::checkers::pdn
