#include "engine/checkers/pdn/sentence.hpp"

#include <algorithm>
#include <utility>

#include "engine/checkers/pdn/move_syntax.hpp"

namespace parlor::checkers::pdn {
namespace {

using Context = Token::Context;

char last_character(const Token& token) {
    const std::string plain = plain_text(token.text);
    return token.kind == Token::Kind::Prose && !plain.empty() ? plain.back() : ' ';
}

bool is_sound_move(const Token& token) {
    return token.kind == Token::Kind::Move;
}

/// Where the tokens after the last word begin.
std::size_t tail_start(std::span<const Token> tokens) {
    std::size_t start = tokens.size();
    while (start > 0 && !is_word(tokens[start - 1])) {
        --start;
    }
    return start;
}

/// The length of the moves, with their numbers and marks, that the tokens start with.
std::size_t run_length(std::span<const Token> tokens) {
    using enum Token::Kind;
    std::size_t length = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        if (token.kind == Move || (token.kind == Mark && length > 0 && length == i)) {
            length = i + 1;
        } else if (length == 0 ? i > 0 || token.kind != Number
                               : token.kind != Number && !is_punctuation(token)) {
            break;
        }
    }
    return length;
}

/// Whether the moves that end a sentence go on with the game: after a colon, or from a new number.
bool resumes_game(const Sentence& sentence, std::size_t start) {
    const auto tail = sentence.tokens.subspan(start);
    if (start > 0 && last_character(sentence.tokens[start - 1]) == ':') {
        return true;
    }
    const auto first = std::ranges::find_if_not(tail, is_punctuation);
    if (first == tail.end() || first->kind != Token::Kind::Number) {
        return false;
    }
    Cursor digits{first->text, 0};
    return take_digits(digits) > sentence.last_number &&
           std::ranges::count_if(tail, is_sound_move) > 1;
}

}  // namespace

bool is_punctuation(const Token& token) {
    if (token.kind != Token::Kind::Prose) {
        return false;
    }
    Cursor at{token.text, 0};
    while (at.at_any_of(U".,;:|\"'-")) {
        at.advance();
    }
    return at.peek() == 0 && plain_text(at.rest()).empty();
}

bool is_word(const Token& token) {
    int letters = 0;
    for (Cursor at{token.text, 0}; token.kind == Token::Kind::Prose && !at.at_end() && letters < 2;
         at.advance()) {
        letters += is_letter(at.peek()) ? 1 : 0;
    }
    return letters == 2;
}

bool ends_sentence(const Token& token) {
    const char last = last_character(token);
    return last == '.' || last == '!' || last == '?';
}

std::size_t Sentence::length_without_move_text() const {
    const std::size_t start = tail_start(tokens);
    for (std::size_t last = std::max<std::size_t>(start, 1) - 1; last < tokens.size(); ++last) {
        if (ends_sentence(tokens[last]) &&
            std::ranges::any_of(tokens.subspan(last), &Token::is_move)) {
            return last + 1;
        }
    }
    return tokens.size();
}

void Sentence::split_into(std::vector<Token>& output) const {
    const auto moves = std::ranges::count_if(tokens, is_sound_move);
    const auto words = std::ranges::count_if(tokens, is_word);
    // A line of moves with a word here and there does not end in a full stop.
    const bool may_be_played = !ends_sentence(tokens.back()) && !is_comment;
    const bool is_mostly_moves = moves > words || (moves == words && is_among_moves);
    const std::size_t tail = tail_start(tokens);

    bool lacks_number = is_number_due;
    const char* passed = tokens.front().text.data();
    std::uint8_t line_breaks = tokens.front().line_breaks;
    const auto add_prose_before = [&](const char* end) {
        if (end != passed) {
            output.push_back({.kind = Token::Kind::Prose,
                              .text = {passed, end},
                              .line_breaks = std::exchange(line_breaks, 0)});
        }
        line_breaks = 0;
    };
    for (std::size_t first = 0; first < tokens.size();) {
        const auto run = tokens.subspan(first, run_length(tokens.subspan(first)));
        if (run.empty()) {
            ++first;
            continue;
        }
        const bool is_announced =
            first >= tail ? opens_variation || resumes_game(*this, tail)
                          : first > 0 && last_character(tokens[first - 1]) == ':' && run.size() > 1;
        lacks_number = lacks_number && run.front().kind != Token::Kind::Number;
        const bool is_played = may_be_played && !lacks_number && (is_mostly_moves || is_announced);
        add_prose_before(run.front().text.data());
        for (const Token& token : run) {
            if (!is_punctuation(token)) {
                output.push_back(token);
                output.back().context =
                    is_played ? Context::LikelyPlayed : Context::LikelyMentioned;
            }
        }
        passed = run.back().end();
        first += run.size();
    }
    add_prose_before(tokens.back().end());
}

}  // namespace parlor::checkers::pdn
