#include "engine/checkers/pdn/lexer.hpp"

#include <vector>

#include "engine/checkers/pdn/move_syntax.hpp"
#include "engine/checkers/pdn/tags.hpp"
#include "engine/core/text.hpp"

namespace parlor::checkers::pdn {
namespace {

using Kind = Token::Kind;

bool at_word_end(const Cursor& at) {
    return at.peek() <= ' ' || at.at_any_of(U"[{(),;|\"");
}

/// Passes `[Name `, and returns the name.
std::string_view take_tag_name(Cursor& at) {
    if (!at.take('[')) {
        return {};
    }
    at.skip_blanks();
    const std::size_t start = at.offset();
    while (at.at_letter() || at.at_digit() || at.at_any_of(U"_-")) {
        at.advance();
    }
    const std::string_view name = at.since(start);
    at.skip_spaces();
    return name;
}

/// Whether the text, without the white space after it, ends in a result or a star.
bool ends_in_result(std::string_view text) {
    text = text.substr(0, text.find_last_not_of(" \t\n") + 1);
    return text.ends_with('*') || text.ends_with("-0") || text.ends_with("0-1") ||
           text.ends_with("/2") || text.ends_with(" 0-2") || text.ends_with(" 1-1");
}

/// Where the tags of another game begin in what may be a comment.
std::optional<std::size_t> next_game_in(std::string_view text) {
    for (auto bracket = text.find('['); bracket != std::string_view::npos;
         bracket = text.find('[', bracket + 1)) {
        Cursor at{text, bracket};
        const std::string_view name = take_tag_name(at);
        if (name.empty() || is_digit(name.front()) || at.peek() != '"') {
            continue;
        }
        const std::string_view before = text.substr(0, bracket);
        const std::string_view gap = before.substr(before.find_last_not_of(" \t\n") + 1);
        // A comment may well show a position, on a line of its own.
        if (ends_in_result(before) ||
            std::ranges::count(gap, '\n') > (same_name(name, "FEN") ? 1 : 0)) {
            return bracket;
        }
    }
    return std::nullopt;
}

/// Whether a brace after this text opens the next comment, and is not just part of a word.
bool ends_in_move_text(std::string_view text) {
    const auto last = text.find_last_not_of(" \t\n!?.");
    return last != std::string_view::npos && (is_digit(text[last]) || text[last] == '*');
}

struct CommentEnd {
    std::size_t offset;
    bool is_closed;
};

/// A comment that lacks its brace must not swallow the moves or the games that follow. `text`
/// starts just inside it.
CommentEnd find_comment_end(std::string_view text) {
    constexpr int most_inner_braces = 16;
    const auto is_brace = [](char c) { return c == '{' || c == '}'; };
    // If the braces never pair up, it ends at the first that closes, or is left open before that.
    std::vector<CommentEnd> other_ends;
    std::size_t at = 0;
    for (int depth = 1, braces = 0; braces < most_inner_braces || other_ends.empty();
         ++braces, ++at) {
        const std::string_view rest = text.substr(at);
        const std::string_view passed{rest.begin(), std::ranges::find_if(rest, is_brace)};
        const auto next_game = next_game_in(passed);
        at += next_game.value_or(passed.size());
        if (next_game || at == text.size()) {
            other_ends.push_back({at, false});
            break;
        }
        const bool closes = text[at] == '}';
        depth += closes ? -1 : 1;
        if (depth == 0) {
            return {at, true};
        }
        if (closes || ends_in_move_text(passed)) {
            other_ends.push_back({at, closes});
        }
    }
    return other_ends.front();
}

/// At a line's end inside a tag: whether the next line is the rest of that tag.
bool tag_is_wrapped(Cursor at) {
    at.advance();
    while (!at.at_line_end() && !at.at_any_of(U"[]")) {
        at.advance();
    }
    return at.peek() == ']';
}

}  // namespace

Token Lexer::next() {
    Token token;
    read_next(token);
    return token;
}

void Lexer::read_next(Token& token) {
    for (; at_.at_space(); at_.advance()) {
        token.follows_space = true;
        if (at_.peek() == '\n' && token.line_breaks < 2) {
            ++token.line_breaks;
        }
    }
    const std::size_t start = at_.offset();
    if (!at_.at_end() && !read_token(token)) {
        at_.go_to(start);
        read_word(token);
    }
    token.text = at_.since(start);
    follows_move_ = token.kind == Kind::Move || token.kind == Kind::Mark;
    follows_number_ = token.kind == Kind::Number;
}

bool Lexer::read_token(Token& token) {
    const Cursor start = at_;
    const auto again = [&] {
        at_ = start;
        return true;
    };
    const auto single = [&](Kind kind) {
        at_ = start;
        at_.advance();
        token.kind = kind;
        return true;
    };
    switch (at_.peek()) {
        case '[': return read_tag(token);
        case '{': read_comment(token); return true;
        case '(': return read_mark(token) || single(Kind::Open);
        case ')': return single(Kind::Close);
        case '*': read_stars(token); return true;
        case '%': read_rest_of_line(token); return true;
        case '!':
        case '?':
        case '$': return read_mark(token);
        case '.':
        case ',':
        case ';':
        case '|':
        case '"':
        case '\'': return single(Kind::Prose);
        default:
            token.kind = Kind::Result;
            return take_result(at_) || (again() && take_move(at_, token, dialect_)) ||
                   (again() && read_number(token)) || (again() && read_position(token));
    }
}

void Lexer::read_rest_of_line(Token& token) {
    at_.advance();
    const std::size_t start = at_.offset();
    at_.skip_to_line_end();
    token.kind = Kind::Comment;
    token.value = at_.since(start);
}

// Books put a star on an only move. It does not end the game.
void Lexer::read_stars(Token& token) {
    while (at_.take('*')) {
    }
    Cursor ahead = at_;
    Token move;
    const bool touches_move = (follows_move_ && !token.follows_space) || at_.peek() == '/' ||
                              take_move(ahead, move, dialect_);
    token.kind = touches_move ? Kind::Prose : Kind::Result;
}

bool Lexer::read_position(Token& token) {
    token.value = take_position(at_);
    if (token.value.empty()) {
        return false;
    }
    token.kind = Kind::Tag;
    token.name = "FEN";
    return true;
}

bool Lexer::read_tag(Token& token) {
    token.name = take_tag_name(at_);
    if (token.name.empty()) {
        return false;
    }
    if (at_.take('"')) {
        read_value(token);
        return true;
    }
    // With no quotes it may be a remark, such as [see diagram].
    if (!usual_tag_name(token.name)) {
        return false;
    }
    const bool has_single_quotes = at_.take('\'');
    const std::size_t start = at_.offset();
    for (; !at_.at_line_end() && !at_.at_any_of(U"[]"); at_.advance()) {
        if (has_single_quotes && at_.peek() == '\'') {
            token.value = at_.since(start);
        }
    }
    if (token.value.data() == nullptr) {
        token.value = at_.since(start);
    }
    token.kind = Kind::Tag;
    return at_.take(']');
}

// People leave quotes and backslashes unescaped, so only a quote that ends the tag ends the value.
void Lexer::read_value(Token& token) {
    const char* const start = at_.rest().data();
    bool is_escaped = false;
    while (!at_.at_end() && (!at_.at_line_end() || at_.written() != "\n" || tag_is_wrapped(at_))) {
        if (at_.peek() == '"') {
            Cursor after = at_;
            after.advance();
            after.skip_blanks();
            const bool has_bracket = after.written() == "]" && after.take(']');
            const bool ends_line = after.at_end() || after.written() == "\n";
            if (is_escaped ? has_bracket && ends_line : has_bracket || ends_line) {
                token.kind = Kind::Tag;
                token.value = {start, at_.written().data()};
                at_ = after;
                return;
            }
        }
        is_escaped = !is_escaped && at_.peek() == '\\' && at_.written() == "\\";
        at_.advance();
    }
    token.kind = Kind::UnclosedTag;
    token.value = {start, at_.rest().data()};
}

void Lexer::read_comment(Token& token) {
    at_.advance();
    const CommentEnd end = find_comment_end(at_.rest());
    token.kind = end.is_closed ? Kind::Comment : Kind::UnclosedComment;
    token.value = at_.rest().substr(0, end.offset);
    at_.go_to(at_.offset() + end.offset + (end.is_closed ? 1 : 0));
}

bool Lexer::read_mark(Token& token) {
    token.kind = Kind::Mark;
    if (at_.take('$')) {
        const bool has_number = at_.at_digit();
        take_digits(at_);
        return has_number;
    }
    const bool is_bracketed = at_.take('(');
    const bool has_sign = at_.at_any_of(U"!?");
    while (at_.at_any_of(U"!?")) {
        at_.advance();
    }
    return has_sign && (!is_bracketed || at_.take(')'));
}

bool Lexer::read_number(Token& token) {
    if (!at_.at_digit()) {
        return false;
    }
    take_digits(at_);
    token.kind = Kind::BareNumber;
    for (Cursor ahead = at_; ahead.skip_blanks(), ahead.take('.');) {
        token.kind = Kind::Number;
        at_ = ahead;
    }
    const bool starts_line = token.line_breaks > 0 || !token.follows_space;
    if (Cursor ahead = at_;
        starts_line && token.kind == Kind::BareNumber && ahead.take(':') && ahead.at_space()) {
        token.kind = Kind::Number;
        at_ = ahead;
    }
    if (token.kind == Kind::BareNumber || !at_.at_digit()) {
        return token.kind == Kind::Number || at_word_end(at_);
    }
    // "1.11-15" has a number in it, but "0.25" and "25.11.2000" do not.
    Cursor move = at_;
    Cursor result = at_;
    Token unused;
    return take_move(move, unused, dialect_) || take_result(result);
}

void Lexer::read_word(Token& token) {
    const std::size_t start = at_.offset();
    // A label may touch its move: "Black:11-15".
    const bool may_be_label = is_letter(at_.peek());
    bool ends_label = false;
    do {
        ends_label = may_be_label && at_.peek() == ':';
        at_.advance();
    } while (!at_word_end(at_) && !(ends_label && at_.at_digit()));
    const std::string_view word = at_.since(start);
    const bool is_meant_as_move =
        resembles_move(word, dialect_) ||
        (follows_number_ && dialect_.is_algebraic() && is_two_files(word));
    token.kind = is_meant_as_move ? Kind::BrokenMove : Kind::Prose;
    token.name = token.value = {};
}

}  // namespace parlor::checkers::pdn
