#include "engine/checkers/pdn/written_game.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/checkers/pdn/game_type.hpp"
#include "engine/checkers/pdn/layout.hpp"
#include "engine/checkers/pdn/prose.hpp"
#include "engine/checkers/pdn/tags.hpp"
#include "engine/core/move_tree.hpp"

namespace parlor::checkers::pdn {
namespace {

/// Words with no brackets round them.
bool is_loose_text(const Token& token) {
    return token.kind == Token::Kind::Prose || token.context == Token::Context::LikelyMentioned ||
           token.text.starts_with('%');
}

bool is_hop(const Rules& rules, Square from, Square to) {
    const int across = std::abs(rules.cell_of(from).x - rules.cell_of(to).x);
    const int along = std::abs(rules.cell_of(from).y - rules.cell_of(to).y);
    return across == along && (along == 2 || (along > 2 && rules.kings_fly));
}

/// Some sites write each hop as a move. No reply can start where the move before it landed.
bool join_hop(const Rules& rules, Token& move, const Token& next) {
    if (move.kind != Token::Kind::Move || next.kind != Token::Kind::Move ||
        move.context != next.context || move.starting_file || next.starting_file) {
        return false;
    }
    const auto before = move.path.squares();
    const auto after = next.path.squares();
    if (before.back() != after[0] || after.size() != 2 || !is_hop(rules, after[0], after[1]) ||
        !is_hop(rules, before[before.size() - 2], before.back()) || !move.path.add(after[1])) {
        return false;
    }
    move.text = {move.text.data(), next.end()};
    return true;
}

/// Decides where a game begins and ends, when any of its parts may be missing.
class GameFinder {
public:
    GameFinder(Dialect dialect, std::string_view text, std::size_t offset, WrittenGame& game)
        : text_{text},
          is_first_{offset == 0},
          limit_{std::min(text.size(), offset + (most_game_megabytes << 20U))},
          reader_{text.substr(0, limit_), offset, most_game_tokens, dialect},
          game_{game} {
        game_.dialect = dialect;
        forget();
    }

    bool find() {
        for (Token token = reader_.next(); token.kind != Token::Kind::End; token = reader_.next()) {
            if (has_begun() && begins_another(token)) {
                leave_heading(token);
                return found();
            }
            if (depth_ == 0 && has_begun() && is_result(token)) {
                finish(token);
                return found();
            }
            if (!is_between_games(token)) {
                add(token);
            }
        }
        if (limit_ < text_.size() || reader_.has_run_out_of_tokens()) {
            pass_too_long_game();
            return true;
        }
        // A game that is told in sentences is one only if the file has no other.
        return (has_begun() || (is_first_ && moves_in_prose_ > 1)) && found();
    }

private:
    /// How far the game had got before a paragraph or a line of prose.
    struct Paragraph {
        std::size_t body_size;
        std::string_view text;
    };

    [[nodiscard]] bool has_begun() const {
        return !game_.tags.empty() || moves_ > 0 || likely_moves_ > 1;
    }

    void forget() {
        game_.tags.clear();
        game_.body.clear();
        game_.result = game_.text = {};
        game_.is_too_long = false;
        depth_ = 0;
        moves_in_prose_ = likely_moves_ = 0;
        last_move_.reset();
    }

    /// Where all the moves of a game are in prose, they are its moves.
    bool found() {
        if (moves_ == 0 && moves_in_prose_ > 1) {
            for (Token& token : game_.body) {
                token.context = token.is_in_prose() ? Token::Context::LikelyPlayed : token.context;
            }
        }
        return true;
    }

    void pass_too_long_game() {
        const char* const begin =
            game_.text.empty() ? text_.data() + limit_ - 1 : game_.text.data();
        const char* const read = game_.text.empty() ? begin : game_.text.data() + game_.text.size();
        const auto next_game = text_.find("\n[", static_cast<std::size_t>(read - text_.data()) + 1);
        forget();
        game_.is_too_long = true;
        game_.text = {begin, text_.data() + std::min(next_game, text_.size())};
    }

    /// A paragraph between the last move and the next game is that game's heading, and so is a mere
    /// line if the next has no tags.
    void leave_heading(const Token& next) {
        const auto& heading = paragraph_ || next.is_tag() ? paragraph_ : last_line_;
        if (heading && moves_ > 0) {
            game_.body.resize(heading->body_size);
            game_.text = heading->text;
        }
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

    [[nodiscard]] bool begins_another(const Token& token) {
        if (token.is_tag()) {
            const bool is_left_open =
                depth_ > 0 ||
                (!game_.body.empty() && game_.body.back().kind == Token::Kind::UnclosedComment);
            return !is_setup_in_play(token) &&
                   (moves_ > 0 || is_left_open || game_.tags.empty() ||
                    (moves_in_prose_ > 0 && has_tag(token.name)) || repeats_the_tags(token));
        }
        if (depth_ > 0 || token.line_breaks == 0 || token.is_in_prose()) {
            return false;
        }
        if (token.kind == Token::Kind::Number) {
            return moves_ > 2 && token.text == "1." && reader_.peek().is_move();
        }
        if (token.kind == Token::Kind::Prose) {
            return reader_.peek().context == Token::Context::LikelyPlayed &&
                   is_another_game_next({});
        }
        return token.kind == Token::Kind::Move && !follows_number_ &&
               (game_.tags.empty() || token.line_breaks > 1) && is_another_game_next({token});
    }

    /// A star that touches a move is a mark, unless another game starts with that move.
    [[nodiscard]] bool is_result(const Token& token) {
        return token.kind == Token::Kind::Result ||
               (token.text == "*" && is_another_game_next({})) || is_closing_score(token);
    }

    /// Some tournaments give scores such as "4-6", which only the Result tag tells from a move.
    [[nodiscard]] bool is_closing_score(const Token& token) {
        if (!token.is_move() || follows_number_ ||
            (!reader_.peek().is_tag() && reader_.peek().kind != Token::Kind::End)) {
            return false;
        }
        return std::ranges::any_of(game_.tags, [&](const Token& tag) {
            return tag.value == token.text && same_name(tag.name, "Result");
        });
    }

    /// `moves` are those of it that have been taken from the reader.
    [[nodiscard]] bool is_another_game_next(std::vector<Token> moves) {
        // The limit keeps the time linear, and is far more moves than are ever listed bare.
        if (const std::size_t so_far = moves_ + likely_moves_; so_far == 0 || so_far > 400) {
            return false;
        }
        constexpr std::size_t enough = 6;
        for (std::size_t ahead = 0; moves.size() < enough; ++ahead) {
            const Token& next = reader_.peek(ahead);
            if (next.kind == Token::Kind::Number && next.is_in_prose()) {
                continue;
            }
            // If the first line has several moves, the second may be a third game.
            const bool ends_list = moves.size() > 1 && next.line_breaks > moves[1].line_breaks;
            if (next.kind != Token::Kind::Move || ends_list) {
                break;
            }
            moves.push_back(next);
        }
        return open_another_game(moves, game_);
    }

    /// PDN 3.0 has the command `/FEN "..."/`, which may come between moves.
    [[nodiscard]] bool is_setup_in_play(const Token& token) const {
        return token.is_tag() && token.text.starts_with('/') && moves_ > 0;
    }

    /// A problem may have neither moves nor a result, but one game may also have a tag twice.
    [[nodiscard]] bool repeats_the_tags(const Token& tag) {
        if (same_name(tag.name, "FEN")) {
            return has_tag("FEN");
        }
        if (!same_name(tag.name, game_.tags.front().name)) {
            return false;
        }
        const bool seems_whole = has_tag("FEN") || has_tag("Result") || tag.line_breaks > 1;
        const bool follows_a_problem = has_tag("FEN") && tag.line_breaks > 1;
        const Token next = reader_.peek();
        return seems_whole && next.is_tag() && (follows_a_problem || has_tag(next.name));
    }

    /// A line of words before a game is a title, which stays in the file as it is.
    [[nodiscard]] bool is_between_games(const Token& token) {
        if (has_begun() || !game_.text.empty()) {
            return false;
        }
        return token.kind == Token::Kind::Result ||
               (is_loose_text(token) && !token.is_in_prose() && reader_.peek().line_breaks > 0);
    }

    void add(Token token) {
        using enum Token::Kind;
        if (token.is_tag() && !has_begun()) {
            forget();
        }
        if (!is_loose_text(token)) {
            paragraph_ = last_line_ = std::nullopt;
        } else if (token.line_breaks > 0) {
            last_line_ = {game_.body.size(), game_.text};
            paragraph_ = paragraph_ || token.line_breaks == 1 ? paragraph_ : last_line_;
        }
        token.kind = is_setup_in_play(token) ? BrokenMove : token.kind;
        if (token.is_tag()) {
            game_.tags.push_back(token);
        } else if (token.is_move()) {
            add_move(token);
        } else if (token.kind == Open || (token.kind == Close && depth_ > 0)) {
            keep(token);
            depth_ += token.kind == Open ? 1 : -1;
            last_move_.reset();
        } else if (token.kind != Number || token.is_in_prose()) {
            if (follows_number_) {
                keep({.kind = Number});
            }
            // A result that ends no game, as in a variation, is a remark.
            token.kind = token.kind == Result || token.kind == Close ? Prose : token.kind;
            keep(token);
        }
        follows_number_ = token.kind == Number && !token.is_in_prose();
        extend_text(token);
    }

    void add_move(const Token& token) {
        ++(token.is_in_prose() ? moves_in_prose_ : moves_);
        likely_moves_ += token.context == Token::Context::LikelyPlayed ? 1U : 0U;
        const bool may_be_hop =
            last_move_ && (!token.is_in_prose() || *last_move_ + 1 == game_.body.size());
        if (!may_be_hop || !join_hop(game_.dialect.rules(), game_.body[*last_move_], token)) {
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

    /// What follows the result on its line is this game's, and so is a later comment, unless that
    /// opens a game that has no tags.
    void finish(const Token& result) {
        game_.result = result.text;
        extend_text(result);
        for (bool is_on_line = true;;) {
            const Token token = reader_.next();
            is_on_line = is_on_line && token.line_breaks == 0;
            const bool is_comment = token.kind == Token::Kind::Comment && !is_loose_text(token);
            const bool is_kept = is_on_line
                                     ? is_comment || is_loose_text(token)
                                     : is_comment && (reader_.peek().is_tag() ||
                                                      reader_.peek().kind == Token::Kind::End);
            if (!is_kept) {
                return;
            }
            keep(token);
            extend_text(token);
        }
    }

    std::string_view text_;
    bool is_first_;
    std::size_t limit_;
    ProseReader reader_;
    WrittenGame& game_;
    /// Outside prose, within it, and those of the latter that are likely to be played.
    std::size_t moves_ = 0;
    std::size_t moves_in_prose_ = 0;
    std::size_t likely_moves_ = 0;
    std::optional<Paragraph> paragraph_;
    std::optional<Paragraph> last_line_;
    std::ptrdiff_t depth_ = 0;
    bool follows_number_ = false;
    /// Where in the body a further hop would belong.
    std::optional<std::size_t> last_move_;
};

}  // namespace

bool find_game_in(Dialect dialect, std::string_view text, std::size_t offset, WrittenGame& game) {
    const bool is_found = GameFinder{dialect, text, offset, game}.find();
    game.named = rules_named_by(game.tags);
    return is_found;
}

bool find_game(std::string_view text, std::size_t offset, WrittenGame& game) {
    if (!find_game_in({}, text, offset, game)) {
        return false;
    }
    const Dialect named = game.named.dialect.value_or(game.dialect);
    const auto begin = static_cast<std::size_t>(game.text.data() - text.data());
    return named == game.dialect || find_game_in(named, text, begin, game);
}

}  // namespace parlor::checkers::pdn
