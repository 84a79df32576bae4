#include "engine/checkers/pdn/lexer.hpp"

#include "engine/checkers/pdn/tags.hpp"

namespace parlor::checkers::pdn {
namespace {

using Kind = Token::Kind;

constexpr char32_t one_half = U'\u00BD';

/// Any more digits than a move number has make a year, or the like.
constexpr int largest_number = 99999;

int take_digits(Cursor& at) {
    int number = 0;
    for (; at.at_digit(); at.advance()) {
        number = std::min(number * 10 + static_cast<int>(at.peek() - '0'), largest_number);
    }
    return number;
}

bool at_word_end(const Cursor& at) {
    return at.peek() <= ' ' || at.at_any_of(U"[{()");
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

/// Where the first line that starts with a tag begins, before `end`.
std::optional<std::size_t> next_tag_line(Cursor at, std::size_t end) {
    while (at.offset() < end) {
        if (!at.take('\n')) {
            at.advance();
            continue;
        }
        at.skip_blanks();
        if (Cursor tag = at; !take_tag_name(tag).empty() && tag.peek() == '"') {
            return at.offset();
        }
    }
    return std::nullopt;
}

/// At a line's end inside a tag: whether the next line is the rest of that tag.
bool tag_is_wrapped(Cursor at) {
    at.advance();
    while (!at.at_line_end() && !at.at_any_of(U"[]")) {
        at.advance();
    }
    return at.peek() == ']';
}

/// One side's score in a result: 0, 1, 2 or a half.
std::optional<int> take_half_points(Cursor& at) {
    if (at.take(one_half)) {
        return 1;
    }
    const char32_t digit = at.peek();
    if (digit < '0' || digit > '2') {
        return std::nullopt;
    }
    at.advance();
    if (digit == '1' && at.take('/')) {
        return at.take('2') && !at.at_digit() ? std::optional{1} : std::nullopt;
    }
    return at.at_digit() ? std::nullopt : std::optional{2 * static_cast<int>(digit - '0')};
}

struct WrittenSquare {
    /// Empty if the board has no such square.
    std::optional<Square> square;
    bool is_algebraic = false;
};

std::optional<WrittenSquare> take_square(Cursor& at) {
    if (at.at_digit()) {
        const int number = take_digits(at);
        if (number > 99) {
            return std::nullopt;
        }
        const bool exists = number >= 1 && number <= square_count;
        return WrittenSquare{exists ? std::optional{square_numbered(number)} : std::nullopt};
    }
    const int file = static_cast<int>(at.peek() | 0x20U) - 'a';
    if (file < 0 || file >= board_extent.width) {
        return std::nullopt;
    }
    at.advance();
    if (!at.at_digit()) {
        return std::nullopt;
    }
    return WrittenSquare{square_at({file, board_extent.height - take_digits(at)}), true};
}

/// Passes what joins two squares: "-" or "x", perhaps padded or wrapped.
bool take_separator(Cursor& at, bool is_first, bool is_algebraic) {
    const bool is_padded = at.at_space();
    if (is_padded) {
        at.skip_blanks();
    }
    if (at.take('-')) {
        at.take('-');
        // After a whole move, a dash that stands apart is punctuation.
        if (is_padded && !is_first) {
            return false;
        }
    } else if (!at.take('x') && !at.take('X') && !(is_algebraic && at.take(':'))) {
        return is_algebraic && !is_padded;
    }
    at.skip_spaces();
    return true;
}

/// Whether a word that is no move was meant as one: it has no real word or year in it.
bool resembles_move(std::string_view word) {
    int digits = 0;
    int letters = 0;
    bool has_digit = false;
    bool has_separator = false;
    for (Cursor at{word, 0}; !at.at_end(); at.advance()) {
        digits = at.at_digit() ? digits + 1 : 0;
        letters = at.at_letter() ? letters + 1 : 0;
        if (digits == 4 || letters == 3) {
            return false;
        }
        has_digit = has_digit || at.at_digit();
        has_separator = has_separator || at.at_any_of(U"-xX");
    }
    return has_digit && has_separator;
}

}  // namespace

Token Lexer::next() {
    for (at_.skip_spaces(); at_.peek() == '%'; at_.skip_spaces()) {
        at_.skip_to_line_end();
    }
    const std::size_t start = at_.offset();
    Token token;
    if (!at_.at_end() && !read_token(token)) {
        at_.go_to(start);
        read_word(token);
    }
    token.text = at_.since(start);
    // Books put a star on an only move. It does not end the game.
    if (token.kind == Kind::Move) {
        at_.take('*');
    }
    return token;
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
        case '*': return single(Kind::Result);
        case '!':
        case '?':
        case '$': return read_mark(token);
        case '.':
        case ',':
        case ';': return single(Kind::Prose);
        default:
            return read_result(token) || (again() && read_move(token)) ||
                   (again() && read_number(token));
    }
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
}

// A comment that lacks its brace must not swallow the games that follow.
void Lexer::read_comment(Token& token) {
    at_.advance();
    const std::size_t start = at_.offset();
    for (;; at_.advance()) {
        const std::string_view rest = at_.rest();
        const std::size_t length = std::min(rest.find_first_of("{}"), rest.size());
        const std::size_t end = at_.offset() + length;
        const bool closes = rest.substr(length).starts_with('}');
        const auto next_game = closes ? std::nullopt : next_tag_line(at_, end);
        at_.go_to(next_game.value_or(end));
        if (closes || next_game || at_.at_end()) {
            token.kind = closes ? Kind::Comment : Kind::UnclosedComment;
            token.value = at_.since(start);
            at_.take('}');
            return;
        }
    }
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

bool Lexer::read_result(Token& token) {
    const auto first = take_half_points(at_);
    if (!first) {
        return false;
    }
    token.kind = Kind::Result;
    Cursor after = at_;
    after.skip_blanks();
    if (!after.take('-') && !after.take(':')) {
        return first == 1;
    }
    after.skip_spaces();
    const auto second = take_half_points(after);
    at_ = after;
    // "1-2" and "2-2" are moves, but "1-1" is not: no king can circle back to square 1.
    return second && *first + *second <= 4 && (*first + *second) % 2 == 0;
}

bool Lexer::read_move(Token& token) {
    bool is_sound = true;
    int count = 0;
    for (Cursor ahead = at_; const auto written = take_square(ahead);) {
        is_sound = is_sound && written->square && token.path.add(*written->square);
        at_ = ahead;
        if (!take_separator(ahead, ++count == 1, written->is_algebraic)) {
            break;
        }
    }
    token.kind = is_sound ? Kind::Move : Kind::BrokenMove;
    return count >= 2;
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
    return token.kind == Kind::Number || at_word_end(at_);
}

void Lexer::read_word(Token& token) {
    const std::size_t start = at_.offset();
    do {
        at_.advance();
    } while (!at_word_end(at_));
    token = {.kind = resembles_move(at_.since(start)) ? Kind::BrokenMove : Kind::Prose};
}

}  // namespace parlor::checkers::pdn
