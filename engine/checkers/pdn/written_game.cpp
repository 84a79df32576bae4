#include "engine/checkers/pdn/written_game.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/checkers/pdn/lexer.hpp"
#include "engine/checkers/pdn/tags.hpp"
#include "engine/core/move_tree.hpp"

namespace parlor::checkers::pdn {
namespace {

std::ptrdiff_t line_breaks_between(const char* from, const Token& to) {
    return std::count(from, to.text.data(), '\n');
}

bool on_one_line(const Token& first, const Token& second) {
    return line_breaks_between(first.end(), second) == 0;
}

bool is_hop(Square from, Square to) {
    const int distance = std::abs(static_cast<int>(from) - static_cast<int>(to));
    return distance == 2 * offset_of(Direction::UpRight) ||
           distance == 2 * offset_of(Direction::UpLeft);
}

/// Some sites write each hop as a move. No reply can start where the move before it landed.
bool join_hop(Token& move, const Token& next) {
    if (move.kind != Token::Kind::Move || next.kind != Token::Kind::Move) {
        return false;
    }
    const auto before = move.path.squares();
    const auto after = next.path.squares();
    if (before.back() != after[0] || after.size() != 2 || !is_hop(after[0], after[1]) ||
        !is_hop(before[before.size() - 2], before.back()) || !move.path.add(after[1])) {
        return false;
    }
    move.text = {move.text.data(), next.end()};
    return true;
}

/// Decides where a game begins and ends, when any of its parts may be missing.
class GameFinder {
public:
    GameFinder(std::string_view text, std::size_t offset, WrittenGame& game)
        : lexer_{text, offset}, game_{game} {
        forget();
    }

    bool find() {
        for (Token token = lexer_.next(); token.kind != Token::Kind::End; token = lexer_.next()) {
            if (has_begun() && begins_another(token)) {
                break;
            }
            if (!has_begun() && is_heading(token)) {
                skip_heading(token);
            } else if (token.kind != Token::Kind::Result || depth_ > 0) {
                add(token);
            } else if (has_begun()) {
                finish(token);
                break;
            }
        }
        return has_begun();
    }

private:
    [[nodiscard]] bool has_begun() const { return !game_.tags.empty() || moves_ > 0; }

    void forget() {
        game_.tags.clear();
        game_.body.clear();
        game_.result = game_.text = {};
        depth_ = 0;
    }

    void extend_text(const Token& token) {
        game_.text = {game_.text.empty() ? token.text.data() : game_.text.data(), token.end()};
    }

    [[nodiscard]] bool has_tag(std::string_view name) const {
        // Looking at every one would take quadratic time in a file of nothing but tags.
        const auto first =
            std::span{game_.tags}.first(std::min<std::size_t>(game_.tags.size(), 64));
        return std::ranges::any_of(first,
                                   [&](const Token& tag) { return same_name(tag.name, name); });
    }

    [[nodiscard]] bool begins_another(const Token& token) const {
        if (token.is_tag()) {
            const bool is_left_open =
                depth_ > 0 ||
                (!game_.body.empty() && game_.body.back().kind == Token::Kind::UnclosedComment);
            return moves_ > 0 || is_left_open || repeats_the_tags(token);
        }
        return token.kind == Token::Kind::Number && depth_ == 0 && moves_ > 2 &&
               token.text == "1." && line_breaks_between(game_.text.end(), token) > 0 &&
               lexer_.peek().is_move();
    }

    /// A problem may have neither moves nor a result, but one game may also have a tag twice.
    [[nodiscard]] bool repeats_the_tags(const Token& tag) const {
        if (same_name(tag.name, "FEN")) {
            return has_tag("FEN");
        }
        if (!same_name(tag.name, game_.tags.front().name)) {
            return false;
        }
        const bool seems_whole =
            has_tag("FEN") || has_tag("Result") || line_breaks_between(game_.text.end(), tag) > 1;
        const Token next = lexer_.peek();
        return seems_whole && next.is_tag() && has_tag(next.name);
    }

    /// Before a game, a line of words is a title, even with "11-15" or "1-0" in it.
    [[nodiscard]] bool is_heading(const Token& token) const {
        if (token.kind == Token::Kind::Prose) {
            return depth_ == 0 && is_word(token);
        }
        if (!token.is_move() || follows_number_) {
            return false;
        }
        const Token next = lexer_.peek();
        return is_word(next) && on_one_line(token, next);
    }

    static bool is_word(const Token& token) {
        return token.kind == Token::Kind::Prose && !token.text.starts_with('.') &&
               token.text != "," && token.text != ";";
    }

    /// To the end of the line, or to where a game starts on it: "Played today: 11-15 23-19".
    void skip_heading(Token last) {
        for (Lexer ahead = lexer_;; lexer_ = ahead) {
            const Token token = ahead.next();
            if (token.kind == Token::Kind::End || token.is_tag() || !on_one_line(last, token)) {
                return;
            }
            if (token.kind == Token::Kind::Move || token.kind == Token::Kind::Number) {
                const Token next = ahead.peek();
                if (next.kind == Token::Kind::Move && on_one_line(token, next)) {
                    return;
                }
            }
            last = token;
        }
    }

    void add(const Token& token) {
        using enum Token::Kind;
        if (token.is_tag() && !has_begun()) {
            forget();
        }
        if (token.is_tag()) {
            game_.tags.push_back(token);
        } else if (token.is_move()) {
            add_move(token);
        } else if (token.kind == BareNumber && follows_number_ && has_begun()) {
            add_move({.kind = BrokenMove, .text = token.text});
        } else if (token.kind == Open || (token.kind == Close && depth_ > 0)) {
            keep(token);
            depth_ += token.kind == Open ? 1 : -1;
            last_move_.reset();
        } else if (token.kind == Comment || token.kind == UnclosedComment || token.kind == Mark) {
            if (follows_number_) {
                keep({.kind = Number});
            }
            keep(token);
        } else if (token.kind != Number && token.kind != Result) {
            follows_number_ = false;
            return;
        }
        follows_number_ = token.kind == Number;
        extend_text(token);
    }

    void add_move(const Token& token) {
        ++moves_;
        if (!last_move_ || !join_hop(game_.body[*last_move_], token)) {
            keep(token);
            last_move_ = game_.body.size() - 1;
        }
    }

    /// Replaying stops at the bracket that goes too deep, so what is inside it needs no memory.
    void keep(const Token& token) {
        if (depth_ <= MoveTree::deepest_variation) {
            game_.body.push_back(token);
        }
    }

    /// A comment after the result is this game's, unless it opens a game that has no tags.
    void finish(const Token& result) {
        game_.result = result.text;
        extend_text(result);
        for (Token token = lexer_.next(); token.kind == Token::Kind::Comment;
             token = lexer_.next()) {
            const Token next = lexer_.peek();
            if (line_breaks_between(game_.text.end(), token) > 0 && !next.is_tag() &&
                next.kind != Token::Kind::End) {
                return;
            }
            keep(token);
            extend_text(token);
        }
    }

    Lexer lexer_;
    WrittenGame& game_;
    std::size_t moves_ = 0;
    std::ptrdiff_t depth_ = 0;
    bool follows_number_ = false;
    /// Where in the body a further hop would belong.
    std::optional<std::size_t> last_move_;
};

}  // namespace

bool find_game(std::string_view text, std::size_t offset, WrittenGame& game) {
    return GameFinder{text, offset, game}.find();
}

}  // namespace parlor::checkers::pdn
