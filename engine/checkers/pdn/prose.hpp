#pragma once

#include <string_view>
#include <vector>

#include "engine/checkers/pdn/lexer.hpp"

namespace parlor::checkers::pdn {

/// The lexer's tokens, with prose told from move text. Words become `Prose`, round brackets that
/// hold a remark become a `Comment`, and the moves within a sentence get a `Context`. Nothing is
/// left out but the punctuation between moves.
class ProseReader {
public:
    /// The text seems to end after `most_tokens`.
    ProseReader(std::string_view text, std::size_t offset, std::size_t most_tokens,
                Dialect dialect);

    Token next();
    /// A token that is still to come. The reference lasts until the next call.
    const Token& peek(std::size_t index = 0);

    [[nodiscard]] bool has_run_out_of_tokens() const { return tokens_left_ == 0; }

private:
    /// A vector that is read from the front, and keeps its memory.
    struct Queue {
        std::vector<Token> tokens;
        std::size_t first = 0;

        [[nodiscard]] std::size_t size() const { return tokens.size() - first; }
        void drop(std::size_t count);
    };

    /// One of the lexer's tokens that is still to be sorted.
    const Token& raw(std::size_t index);
    void lex_beyond(std::size_t index);
    [[nodiscard]] bool is_word_of_sentence(std::size_t index);
    [[nodiscard]] bool is_word_on_line(std::size_t index);
    [[nodiscard]] std::size_t after_punctuation(std::size_t index);

    void sort_next();
    [[nodiscard]] bool opens_sentence();
    [[nodiscard]] bool move_opens_sentence();
    [[nodiscard]] bool opens_footnote();
    [[nodiscard]] bool opens_comment();
    void sort_sentence();
    void sort_bracket();
    void sort_bare_number();
    /// How many tokens the remark takes whose bracket is at `index`, or 0 for a variation.
    [[nodiscard]] std::size_t remark_length(std::size_t index, bool& has_words);
    [[nodiscard]] std::size_t sentence_length();
    void note_move(Token& move);
    [[nodiscard]] bool is_number_due() const {
        return moves_to_next_number_ == 0 && variations_.empty();
    }
    /// Passes on the first `count` raw tokens as one.
    void emit(Token::Kind kind, std::size_t count = 1);

    Dialect dialect_;
    Lexer lexer_;
    std::size_t tokens_left_;
    Queue raw_;
    Queue sorted_;
    /// For each variation that is open, whether it has words among its moves.
    std::vector<bool> variations_;
    /// No bracket before this is closed, so the search need not be repeated.
    const char* unclosed_until_ = nullptr;
    int last_number_ = 0;
    /// How many more moves that number is for. At 0 another is due, and below 0 none is expected.
    int moves_to_next_number_ = -1;
    bool has_sentence_since_move_ = false;
    Token::Kind last_kind_ = Token::Kind::End;
    bool has_moves_ = false;
    bool line_has_moves_ = false;
    /// The first move is a step that is written with a colon.
    bool has_colon_steps_ = false;
    bool has_semicolons_between_moves_ = false;
    /// What came last was prose that stopped in the middle of a sentence, and its line had moves.
    bool is_in_paragraph_ = false;
    bool paragraph_follows_moves_ = false;
};

}  // namespace parlor::checkers::pdn
