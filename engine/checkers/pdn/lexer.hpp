#pragma once

#include <optional>

#include "engine/checkers/pdn/cursor.hpp"
#include "engine/checkers/pdn/dialect.hpp"
#include "engine/checkers/pdn/token.hpp"

namespace parlor::checkers::pdn {

/// Cuts any text at all into tokens. Copy it to look ahead.
class Lexer {
public:
    Lexer(std::string_view text, std::size_t offset, Dialect dialect = {})
        : at_{text, offset}, dialect_{dialect} {}

    [[nodiscard]] Token next();
    /// The same, into a token that is still empty.
    void read_next(Token& token);
    /// The next token, left unread.
    [[nodiscard]] Token peek() const { return Lexer{*this}.next(); }

private:
    // Each of these that finds no token of its kind may leave the cursor anywhere.
    bool read_tag(Token& token);
    void read_value(Token& token);
    void read_comment(Token& token);
    bool read_mark(Token& token);
    bool read_position(Token& token);
    void read_rest_of_line(Token& token);
    void read_stars(Token& token);
    bool read_number(Token& token);
    void read_word(Token& token);
    bool read_token(Token& token);

    Cursor at_;
    Dialect dialect_;
    bool follows_move_ = false;
    bool follows_number_ = false;
};

}  // namespace parlor::checkers::pdn
