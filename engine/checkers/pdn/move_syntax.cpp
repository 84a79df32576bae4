#include "engine/checkers/pdn/move_syntax.hpp"

#include <optional>

namespace parlor::checkers::pdn {
namespace {

constexpr char32_t one_half = U'\u00BD';

bool take_word(Cursor& at, std::string_view word) {
    Cursor after = at;
    for (const char letter : word) {
        if ((after.peek() | 0x20U) != static_cast<char32_t>(letter)) {
            return false;
        }
        after.advance();
    }
    at = after;
    return true;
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
    if (Cursor after = at;
        digit == '0' && (after.take('.') || after.take(',')) && after.take('5')) {
        at = after;
        return at.at_digit() ? std::nullopt : std::optional{1};
    }
    return at.at_digit() ? std::nullopt : std::optional{2 * static_cast<int>(digit - '0')};
}

struct WrittenSquare {
    /// Empty if the board has no such square.
    std::optional<Square> square;
    bool is_algebraic = false;
};

/// The file that the next character names, counting from 0.
std::optional<int> file_at(const Cursor& at, Dialect dialect) {
    const int file = static_cast<int>(at.peek() | 0x20U) - 'a';
    if (file >= 0 && file < dialect.rules().geometry.width()) {
        return file;
    }
    // Russians often type the Cyrillic letters that look like a, c and e.
    constexpr std::u32string_view lookalikes = U"\u0430\u0441\u0435";
    const std::size_t found = lookalikes.find(at.peek());
    return found != std::u32string_view::npos && dialect.is_algebraic()
               ? std::optional{2 * static_cast<int>(found)}
               : std::nullopt;
}

std::optional<WrittenSquare> take_square(Cursor& at, Dialect dialect) {
    if (at.at_digit()) {
        const int number = take_digits(at);
        if (number > 99) {
            return std::nullopt;
        }
        return WrittenSquare{dialect.square_numbered(number)};
    }
    const auto file = file_at(at, dialect);
    if (!file) {
        return std::nullopt;
    }
    at.advance();
    if (!at.at_digit()) {
        return std::nullopt;
    }
    const Rules& rules = dialect.rules();
    return WrittenSquare{rules.square_at({*file, rules.geometry.width() - take_digits(at)}), true};
}

/// Passes the "e" of a short move such as "ed4", or the "e:" of "e:c5", and otherwise nothing.
std::optional<std::uint8_t> take_starting_file(Cursor& at, Dialect dialect) {
    const auto file = file_at(at, dialect);
    if (!file) {
        return std::nullopt;
    }
    Cursor after = at;
    after.advance();
    // The "B:" of "B:c3-d4" is a label.
    if (at.peek() >= 'a' && after.at_any_of(U":x-")) {
        after.advance();
    }
    if (Cursor target = after; after.at_digit() || !take_square(target, dialect)) {
        return std::nullopt;
    }
    at = after;
    return static_cast<std::uint8_t>(*file);
}

bool is_file(char c) {
    return c >= 'a' && c <= 'h';
}

/// Under rules that have no short moves, one must not pass for a word.
bool is_short_move(std::string_view word) {
    return word.size() >= 3 && is_file(word[0]) && is_file(word[1]) && word[2] >= '1' &&
           word[2] <= '8' && word.find_first_not_of("!?", 3) == std::string_view::npos;
}

/// Passes what joins two squares, perhaps padded or wrapped.
bool take_separator(Cursor& at, bool is_first, bool is_algebraic) {
    const bool is_padded = at.at_space();
    at.skip_blanks();
    // After a whole move, a dash or a word that stands apart is not part of it.
    const bool may_go_on = is_first || !is_padded;
    if (at.take('-')) {
        at.take('-');
        at.skip_spaces();
        return may_go_on;
    }
    if (at.take('x') || at.take('X') || (at.peek() == ':' && is_algebraic && at.take(':'))) {
        at.skip_spaces();
        return true;
    }
    if (!is_padded && at.take(':')) {
        return true;
    }
    // An arrow, or a letter of another alphabet that looks like an x, in whatever encoding.
    if (may_go_on && at.peek() > 0x7F && at.peek() != one_half) {
        at.advance();
        if (is_padded) {
            at.skip_blanks();
        }
        return true;
    }
    if (is_first && is_padded && (take_word(at, "to") || take_word(at, "takes"))) {
        at.skip_blanks();
        return true;
    }
    return is_algebraic && !is_padded;
}

/// "0:05" and "12:45" are times, whereas "15:22" is a capture.
bool is_time(std::string_view written, bool has_real_squares) {
    const auto colon = written.find(':');
    return colon != std::string_view::npos && written.front() <= '9' &&
           (!has_real_squares || written.find(":0") != std::string_view::npos);
}

bool take_side_letter(Cursor& at) {
    return take_word(at, "b") || take_word(at, "w");
}

/// Two squares' numbers with one or two other characters between them.
bool is_pair_of_squares(std::string_view word, Dialect dialect) {
    Cursor at{word, 0};
    const auto take_number = [&] {
        return at.at_digit() && at.peek() != '0' &&
               dialect.square_numbered(take_digits(at)).has_value();
    };
    if (!take_number()) {
        return false;
    }
    for (int others = 0; others < 2 && !at.at_digit() && !at.at_end(); ++others) {
        at.advance();
    }
    return take_number() && (at.at_end() || at.at_any_of(U"!?"));
}

}  // namespace

int take_digits(Cursor& at) {
    constexpr int largest = 99'999;
    int number = 0;
    for (; at.at_digit(); at.advance()) {
        number = std::min(number * 10 + static_cast<int>(at.peek() - '0'), largest);
    }
    return number;
}

bool take_move(Cursor& at, Token& token, Dialect dialect) {
    const std::size_t start = at.offset();
    bool is_sound = true;
    bool ends_in_year = false;
    if (dialect.is_algebraic()) {
        token.starting_file = take_starting_file(at, dialect);
    }
    int count = token.starting_file ? 1 : 0;
    for (Cursor ahead = at; const auto written = take_square(ahead, dialect);) {
        is_sound = is_sound && written->square && token.path.add(*written->square);
        at = ahead;
        ends_in_year = false;
        if (!take_separator(ahead, ++count == 1, written->is_algebraic)) {
            break;
        }
        ends_in_year = ahead.at_digit() && ahead.offset() == at.offset() + 1;
    }
    token.kind = is_sound ? Token::Kind::Move : Token::Kind::BrokenMove;
    return count >= 2 && !ends_in_year && !is_time(at.since(start), is_sound);
}

bool take_result(Cursor& at) {
    const bool is_decimal = at.peek() == '0';
    const auto first = take_half_points(at);
    if (!first) {
        return false;
    }
    Cursor after = at;
    after.skip_blanks();
    if (!after.take('-') && !after.take(':')) {
        // "0.5" alone is more likely a score.
        return first == 1 && !is_decimal;
    }
    after.skip_spaces();
    const auto second = take_half_points(after);
    at = after;
    // "1-2" and "2-2" are moves, but "1-1" is not: no king can circle back to square 1.
    return second && *first + *second <= 4 && (*first + *second) % 2 == 0;
}

std::string_view take_position(Cursor& at) {
    const bool is_command = at.take('/');
    at.skip_blanks();
    const bool is_named = take_word(at, "fen");
    if (is_named) {
        at.take(':');
        at.skip_blanks();
    }
    const bool is_quoted = is_named && at.take('"');
    const std::size_t start = at.offset();
    if (!is_quoted && !(take_side_letter(at) && at.take(':') && take_side_letter(at))) {
        return {};
    }
    while (is_quoted ? !at.at_line_end() && at.peek() != '"'
                     : at.at_digit() || at.at_letter() || at.at_any_of(U":,-.")) {
        at.advance();
    }
    const std::string_view fen = at.since(start);
    at.take('"');
    if (is_command) {
        at.skip_blanks();
        at.take('/');
    }
    return is_quoted || std::ranges::count(fen, ':') == 2 ? fen : std::string_view{};
}

bool is_in_numbers(const Token& move) {
    return Cursor{move.text, 0}.at_digit();
}

bool may_be_time(const Token& move, const Rules& rules) {
    if (move.text.size() > 5 || move.text.find(':') == std::string_view::npos ||
        (rules.kings_fly && !is_in_numbers(move))) {
        return false;
    }
    const Cell from = rules.cell_of(move.path.squares().front());
    const Cell to = rules.cell_of(move.path.squares().back());
    return (to.y - from.y) % 2 != 0 || (to.x - from.x + to.y - from.y) % 4 != 0;
}

bool is_two_files(std::string_view word) {
    return (word.size() == 2 || (word.size() == 3 && word[1] == ':')) && is_file(word.front()) &&
           is_file(word.back());
}

bool resembles_move(std::string_view word, Dialect dialect) {
    // "[9-14 is weak]" is a remark.
    if (word.starts_with('[') && !word.ends_with(']')) {
        return false;
    }
    int digits = 0;
    int letters = 0;
    bool has_digit = false;
    bool has_separator = false;
    for (Cursor at{word, 0}; !at.at_end(); at.advance()) {
        digits = at.at_digit() ? digits + 1 : 0;
        letters = is_letter(at.peek()) ? letters + 1 : 0;
        // It has a year or a real word in it.
        if (digits == 4 || letters == 3) {
            return false;
        }
        has_digit = has_digit || at.at_digit();
        has_separator = has_separator || at.at_any_of(U"-xX");
    }
    const bool is_score = word.find("0.") <= 1 && word.find_first_of("+-") == 0;
    return (has_digit && has_separator && !is_score) || is_pair_of_squares(word, dialect) ||
           is_short_move(word);
}

}  // namespace parlor::checkers::pdn
