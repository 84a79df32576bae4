#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "engine/draughts/square.hpp"

namespace parlor::checkers::pdn {

/// The squares of a written move.
class Path {
public:
    [[nodiscard]] std::span<const Square> squares() const { return {squares_.data(), size_}; }

    /// Returns false if there is no room, for no move is that long.
    bool add(Square square) {
        const bool has_room = size_ < squares_.size();
        if (has_room) {
            squares_[size_++] = square;
        }
        return has_room;
    }

private:
    std::array<Square, 22> squares_{};
    std::uint8_t size_ = 0;
};

struct Token {
    enum class Kind : std::uint8_t {
        End,
        Tag,
        UnclosedTag,
        Number,      ///< "12." or "12..."
        BareNumber,  ///< "12"
        Move,
        BrokenMove,  ///< "11-35" or "1l-15"
        Mark,
        Comment,
        UnclosedComment,
        Open,
        Close,
        Result,
        Prose,
    };

    /// Where a move, or its number or mark, stands.
    enum class Context : std::uint8_t {
        MoveText,
        /// In prose, where the moves that follow decide if they can, and otherwise this does.
        LikelyPlayed,
        LikelyMentioned,
    };

    Kind kind = Kind::End;
    /// Of a move.
    Path path{};
    /// All of it, as written.
    std::string_view text{};
    /// Of a tag.
    std::string_view name{};
    /// Of a tag or a comment, with its escapes still in it.
    std::string_view value{};
    Context context = Context::MoveText;
    /// Between it and the token before: 0, 1, or 2 for more.
    std::uint8_t line_breaks = 0;
    bool follows_space = false;
    /// Of a short move such as "ed4", whose path lacks its first square. File a is 0.
    std::optional<std::uint8_t> starting_file{};

    [[nodiscard]] bool is_tag() const { return kind == Kind::Tag || kind == Kind::UnclosedTag; }
    [[nodiscard]] bool is_move() const { return kind == Kind::Move || kind == Kind::BrokenMove; }
    [[nodiscard]] bool is_in_prose() const { return context != Context::MoveText; }
    [[nodiscard]] const char* end() const { return text.data() + text.size(); }
};

}  // namespace parlor::checkers::pdn
