#include "engine/checkers/pdn/prose.hpp"

#include <algorithm>

#include "engine/checkers/pdn/move_syntax.hpp"
#include "engine/checkers/pdn/sentence.hpp"
#include "engine/core/text.hpp"

namespace parlor::checkers::pdn {
namespace {

/// These start a comment that runs to the end of the line, though a semicolon also divides moves.
bool is_comment_sign(const Token& token) {
    return token.kind == Token::Kind::Prose && (token.text == ";" || token.text == "#" ||
                                                token.text == "--" || token.text.starts_with("//"));
}

bool names_side(const Token& token) {
    const std::string word = lowercase(token.text.substr(0, token.text.find(':')));
    return word == "black" || word == "white" || word == "red";
}

bool is_algebraic_square(const Token& token) {
    const std::string_view text = token.text;
    return token.kind == Token::Kind::Prose && text.size() == 2 && text[0] >= 'a' &&
           text[0] <= 'h' && text[1] >= '1' && text[1] <= '8';
}

/// "11" or "c3", or "1115" typed without its dash.
bool may_be_squares(const Token& token, Dialect dialect) {
    if (token.kind != Token::Kind::BareNumber) {
        return is_algebraic_square(token);
    }
    Cursor at{token.text, 0};
    const int number = take_digits(at);
    const auto is_square = [dialect](int each) {
        return dialect.square_numbered(each).has_value();
    };
    return is_square(number) || (is_square(number / 100) && is_square(number % 100));
}

}  // namespace

void ProseReader::Queue::drop(std::size_t count) {
    constexpr std::size_t worth_moving = 32;
    first += count;
    if (first >= std::max(size(), worth_moving)) {
        tokens.erase(tokens.begin(), tokens.begin() + static_cast<std::ptrdiff_t>(first));
        first = 0;
    }
}

ProseReader::ProseReader(std::string_view text, std::size_t offset, std::size_t most_tokens,
                         Dialect dialect)
    : dialect_{dialect}, lexer_{text, offset, dialect}, tokens_left_{most_tokens} {}

Token ProseReader::next() {
    // Here and in `raw`, working one ahead is quicker than copying a token that is still being
    // stored.
    peek(1);
    const Token token = peek();
    sorted_.drop(1);
    return token;
}

const Token& ProseReader::peek(std::size_t index) {
    while (sorted_.size() <= index) {
        sort_next();
    }
    return sorted_.tokens[sorted_.first + index];
}

const Token& ProseReader::raw(std::size_t index) {
    if (raw_.size() <= index) {
        lex_beyond(index);
    }
    return raw_.tokens[raw_.first + index];
}

void ProseReader::lex_beyond(std::size_t index) {
    while (raw_.size() <= index + 1) {
        Token& token = raw_.tokens.emplace_back();
        if (tokens_left_ > 0) {
            --tokens_left_;
            lexer_.read_next(token);
        }
    }
}

/// A label, such as "Black:", is not the start of a sentence.
bool ProseReader::is_word_of_sentence(std::size_t index) {
    const Token token = raw(index);
    const Token next = raw(index + 1);
    const bool is_label =
        next.is_move() &&
        (names_side(token) ||
         (token.text.ends_with(':') && token.line_breaks > 0 && !is_word_on_line(index + 2) &&
          (raw(index + 2).line_breaks > 0 || !raw(index + 2).is_move())));
    return !is_label;
}

/// Whether a word comes next on the line, after any punctuation.
bool ProseReader::is_word_on_line(std::size_t index) {
    if (raw(index).kind != Token::Kind::Prose) {
        return false;
    }
    const std::size_t last = after_punctuation(index);
    for (std::size_t i = index; i <= last; ++i) {
        if (raw(i).line_breaks > 0) {
            return false;
        }
    }
    return is_word(raw(last)) && !(names_side(raw(last)) && raw(last + 1).is_move());
}

std::size_t ProseReader::after_punctuation(std::size_t index) {
    // The limit keeps the time linear in a text that is all punctuation.
    const std::size_t limit = index + 8;
    while (index < limit && is_punctuation(raw(index))) {
        ++index;
    }
    return index;
}

void ProseReader::emit(Token::Kind kind, std::size_t count) {
    const char* const end = raw(count - 1).end();
    Token& token = sorted_.tokens.emplace_back(raw(0));
    token.kind = kind;
    token.text = {token.text.data(), end};
    raw_.drop(count);
    last_kind_ = kind;
    is_in_paragraph_ = false;
    if (token.is_move()) {
        note_move(token);
    } else if (kind == Token::Kind::Number && variations_.empty()) {
        Cursor digits{token.text, 0};
        last_number_ = take_digits(digits);
        const bool is_for_reply = digits.take('.') && !digits.at_end();
        moves_to_next_number_ = is_for_reply ? 1 : 2;
    }
}

void ProseReader::note_move(Token& move) {
    const bool is_sound = move.kind == Token::Kind::Move;
    if (is_sound && line_has_moves_ && !has_colon_steps_ && may_be_time(move, dialect_.rules())) {
        move.context = Token::Context::LikelyMentioned;
        return;
    }
    if (is_sound && !variations_.empty() && variations_.back()) {
        move.context = Token::Context::LikelyPlayed;
    }
    has_colon_steps_ =
        has_colon_steps_ || (is_sound && !has_moves_ && may_be_time(move, dialect_.rules()));
    has_moves_ = line_has_moves_ = true;
    has_sentence_since_move_ = false;
    moves_to_next_number_ -= variations_.empty() ? 1 : 0;
}

void ProseReader::sort_next() {
    using enum Token::Kind;
    const Token::Kind kind = raw(0).kind;
    line_has_moves_ = line_has_moves_ && raw(0).line_breaks == 0;
    if (opens_sentence()) {
        sort_sentence();
    } else if (kind == Open) {
        sort_bracket();
    } else if (kind == BareNumber || is_algebraic_square(raw(0))) {
        sort_bare_number();
    } else if (kind == Close && !variations_.empty()) {
        variations_.pop_back();
        emit(Close);
    } else if (kind == Prose && is_punctuation(raw(0))) {
        has_semicolons_between_moves_ = has_semicolons_between_moves_ || raw(0).text == ";";
        const std::uint8_t own_breaks = raw(0).line_breaks;
        const std::uint8_t line_breaks = std::max(own_breaks, raw(1).line_breaks);
        raw_.drop(1);
        raw_.tokens[raw_.first].line_breaks = line_breaks;
    } else if (kind == Prose && is_word(raw(0))) {
        // A label belongs to the move that follows, as a comment after a number does.
        sorted_.tokens.push_back(
            {.kind = Number, .text = raw(0).text.substr(0, 0), .line_breaks = raw(0).line_breaks});
        emit(Prose);
    } else {
        emit(kind == Close ? Prose : kind);
    }
}

bool ProseReader::opens_sentence() {
    using enum Token::Kind;
    const Token::Kind kind = raw(0).kind;
    if (kind == Move || kind == BrokenMove) {
        return move_opens_sentence();
    }
    if (kind == Number || kind == BareNumber) {
        return is_word_on_line(1);
    }
    if (kind != Prose) {
        return kind == Open && raw(2).kind == Close && opens_footnote();
    }
    if (is_comment_sign(raw(0))) {
        return opens_comment();
    }
    if (is_word(raw(0))) {
        return is_word_of_sentence(0);
    }
    // "A sound reply" starts with a word, though "A" alone is the name of a note.
    return !is_punctuation(raw(0)) && (is_word_on_line(1) || opens_footnote());
}

bool ProseReader::move_opens_sentence() {
    // "11-15 openings" is a title.
    if (!has_moves_ && last_kind_ != Token::Kind::Number) {
        return is_word_on_line(1);
    }
    // Where a game's moves are numbered, one that lacks its number and has words round it is prose.
    if (is_number_due() && raw(0).kind == Token::Kind::Move &&
        (has_sentence_since_move_ || (raw(0).line_breaks > 0 && is_word_on_line(1)))) {
        return true;
    }
    // A sentence may wrap just before a move.
    return is_in_paragraph_ && raw(0).line_breaks == 1 &&
           (opens_footnote() || (!paragraph_follows_moves_ && is_word_on_line(1)));
}

/// A line such as "A - 9-14 is weak." starts with the name of a note, and is a whole sentence.
bool ProseReader::opens_footnote() {
    if (raw(0).line_breaks == 0 || !variations_.empty()) {
        return false;
    }
    const std::size_t last = sentence_length() - 1;
    return is_word(raw(last)) && (ends_sentence(raw(last)) || raw(0).kind == Token::Kind::Open);
}

bool ProseReader::opens_comment() {
    using enum Token::Kind;
    // A semicolon with only moves between it and the next divides them, as does one that touches a
    // move and has no word after it.
    std::size_t end = 1;
    for (; raw(end).line_breaks == 0 && raw(end).kind != End && raw(end).text != ";"; ++end) {
        if (is_word(raw(end))) {
            return true;
        }
    }
    const bool stands_apart = raw(0).line_breaks > 0 || raw(0).text != ";" || raw(0).follows_space;
    return stands_apart && raw(0).text != "--" && end > 1 && raw(1).kind != Number &&
           !has_semicolons_between_moves_ && (raw(end).line_breaks > 0 || raw(end).kind == End);
}

std::size_t ProseReader::sentence_length() {
    using enum Token::Kind;
    for (std::size_t length = 1;; ++length) {
        const Token token = raw(length);
        const bool is_mentioned_position =
            has_moves_ && token.is_tag() && token.text[0] != '[' && token.text[0] != '/';
        if (token.line_breaks > 0 || token.kind == End || token.kind == Comment ||
            token.kind == UnclosedComment || (token.is_tag() && !is_mentioned_position) ||
            (token.kind == Close && !variations_.empty()) ||
            (token.kind == Result && !is_word_on_line(length + 1))) {
            return length;
        }
        if (bool has_words = false; token.kind == Open) {
            const std::size_t remark = remark_length(length, has_words);
            if (remark == 0) {
                return length;
            }
            length += remark - 1;
        }
    }
}

void ProseReader::sort_sentence() {
    const std::size_t length = sentence_length();
    Sentence sentence{.tokens = std::span{raw_.tokens}.subspan(raw_.first, length),
                      .is_among_moves = line_has_moves_ || raw(0).is_move(),
                      .is_comment = is_comment_sign(raw(0)),
                      .last_number = last_number_,
                      .is_number_due = is_number_due(),
                      .opens_variation = last_kind_ == Token::Kind::Open};
    if (!sentence.is_comment) {
        sentence.tokens = sentence.tokens.first(sentence.length_without_move_text());
    }
    const std::size_t first = sorted_.tokens.size();
    sentence.split_into(sorted_.tokens);
    has_sentence_since_move_ = true;
    if (std::ranges::count(std::span{sorted_.tokens}.subspan(first), Token::Context::LikelyPlayed,
                           &Token::context) > 0) {
        moves_to_next_number_ = -1;
    }
    paragraph_follows_moves_ = sentence.is_among_moves;
    is_in_paragraph_ = !sentence.is_comment && sorted_.tokens.back().kind == Token::Kind::Prose &&
                       !ends_sentence(sentence.tokens.back()) &&
                       !sentence.tokens.back().text.ends_with(':');
    last_kind_ = Token::Kind::Prose;
    raw_.drop(sentence.tokens.size());
}

std::size_t ProseReader::remark_length(std::size_t index, bool& has_words) {
    using enum Token::Kind;
    const auto is_beyond = [this](std::size_t at) {
        return raw(at).kind == End || raw(at).kind == UnclosedComment ||
               (raw(at).is_tag() && raw(at).text[0] == '[');
    };
    // What comes before any inner bracket decides.
    std::size_t words = 0;
    std::size_t move_text = 0;
    bool has_moves = false;
    std::size_t end = index + 1;
    for (; raw(end).kind != Open && raw(end).kind != Close && !is_beyond(end); ++end) {
        words += is_word(raw(end)) ? 1U : 0U;
        move_text += raw(end).is_move() || raw(end).kind == Number ? 1U : 0U;
        has_moves = has_moves || raw(end).is_move() || raw(end).kind == Comment;
    }
    has_words = words > 0;
    const std::size_t first = index + (raw(index + 1).kind == Number ? 2 : 1);
    const bool starts_with_moves =
        raw(first).is_move() &&
        (raw(first + 1).is_move() || (raw(first + 1).kind == Number && raw(first + 2).is_move()));
    const bool ends_with_moves =
        end > index + 2 && raw(end - 1).is_move() && raw(end - 2).is_move();
    if ((has_moves && words <= move_text) || starts_with_moves || ends_with_moves ||
        end == index + 1 || std::less{}(raw(index).text.data(), unclosed_until_)) {
        return 0;
    }
    for (int depth = 1; !is_beyond(end); ++end) {
        depth += raw(end).kind == Open ? 1 : 0;
        depth -= raw(end).kind == Close ? 1 : 0;
        if (depth == 0) {
            return end + 1 - index;
        }
    }
    unclosed_until_ = raw(end - 1).end();
    return 0;
}

void ProseReader::sort_bracket() {
    bool has_words = false;
    const std::size_t length = remark_length(0, has_words);
    if (length == 0) {
        variations_.push_back(has_words);
        emit(Token::Kind::Open);
        return;
    }
    const std::string_view inside{raw(0).end(), raw(length - 1).text.data()};
    emit(Token::Kind::Comment, length);
    sorted_.tokens.back().value = inside;
}

void ProseReader::sort_bare_number() {
    using enum Token::Kind;
    if (raw(1).kind == Close && variations_.empty()) {
        emit(Number, 2);
        return;
    }
    const Token next = raw(after_punctuation(1));
    const bool is_short = raw(0).text.size() <= 3;
    const bool is_in_pair =
        (next.line_breaks == 0 || !has_moves_) && may_be_squares(next, dialect_);
    const bool is_cut_short = line_has_moves_ && (next.kind == End || next.kind == Result);
    const bool lacks_dash =
        raw(0).text.size() > 2 && line_has_moves_ && !(is_short && next.is_move());
    if (last_kind_ == Number ||
        (may_be_squares(raw(0), dialect_) && (is_in_pair || lacks_dash || is_cut_short))) {
        emit(BrokenMove);
    } else {
        emit(is_short && raw(0).kind == BareNumber &&
                     (next.is_move() || (is_word(next) && next.line_breaks == 0))
                 ? Number
                 : Prose);
    }
}

}  // namespace parlor::checkers::pdn
