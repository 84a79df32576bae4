#pragma once

#include <algorithm>
#include <string_view>

#include "engine/core/encoding.hpp"

namespace parlor::checkers::pdn {

/// A place in some UTF-8, which shows each character as it was typed. Copy it to look ahead.
class Cursor {
public:
    Cursor(std::string_view text, std::size_t offset) : text_{text} { go_to(offset); }

    [[nodiscard]] std::size_t offset() const { return offset_; }
    [[nodiscard]] bool at_end() const { return offset_ == text_.size(); }
    [[nodiscard]] std::string_view rest() const { return text_.substr(offset_); }
    [[nodiscard]] std::string_view since(std::size_t start) const {
        return text_.substr(start, offset_ - start);
    }

    /// The next character's own bytes, without the invisible ones before it.
    [[nodiscard]] std::string_view written() const {
        const std::string_view bytes = text_.substr(offset_, next_.size);
        return bytes.substr(bytes.empty() ? 0 : character_start(bytes, bytes.size() - 1));
    }

    /// 0 at the end.
    [[nodiscard]] char32_t peek() const { return next_.code; }
    [[nodiscard]] bool at_digit() const { return peek() >= '0' && peek() <= '9'; }
    [[nodiscard]] bool at_letter() const {
        return (peek() | 0x20U) >= 'a' && (peek() | 0x20U) <= 'z';
    }
    [[nodiscard]] bool at_space() const { return peek() <= ' ' && !at_end(); }
    [[nodiscard]] bool at_line_end() const { return peek() == '\n' || at_end(); }
    [[nodiscard]] bool at_any_of(std::u32string_view characters) const {
        return std::ranges::find(characters, peek()) != characters.end();
    }

    void advance() { go_to(offset_ + next_.size); }

    void go_to(std::size_t offset) {
        offset_ = offset;
        if (at_end()) {
            next_ = {};
        } else if (static_cast<unsigned char>(text_[offset]) < 0x80) {
            next_ = {static_cast<char32_t>(text_[offset]), 1};
        } else {
            next_ = first_plain_character(rest());
        }
    }

    /// Passes the character if it is next.
    bool take(char32_t wanted) {
        const bool is_next = peek() == wanted;
        if (is_next) {
            advance();
        }
        return is_next;
    }

    void skip_spaces() {
        while (at_space()) {
            advance();
        }
    }

    /// Within the line.
    void skip_blanks() {
        while (at_space() && !at_line_end()) {
            advance();
        }
    }

    void skip_to_line_end() {
        while (!at_line_end()) {
            advance();
        }
    }

private:
    std::string_view text_;
    std::size_t offset_ = 0;
    PlainCharacter next_;
};

}  // namespace parlor::checkers::pdn
