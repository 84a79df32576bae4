#include "engine/checkers/pdn/replay.hpp"

#include <algorithm>
#include <utility>

#include "engine/checkers/pdn/escapes.hpp"
#include "engine/checkers/pdn/resolve.hpp"
#include "engine/core/encoding.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/draughts/move_text.hpp"

namespace parlor::checkers::pdn {
namespace {

void append_note(std::string& note, const std::string& more) {
    note += note.empty() || more.empty() ? more : ' ' + more;
}

class Replayer {
public:
    Replayer(const Position& start, MoveTree* tree) : tree_{tree} {
        lines_.push_back({.now = {start}});
    }

    Replay run(const WrittenGame& game) && {
        std::span<const Token> body = game.body;
        is_finished_ = !game.result.empty() && !game.result.starts_with('*');
        result_.main_line.reserve(body.size());
        while (!body.empty() && !lines_.front().is_cut) {
            body = body.subspan(body.front().is_in_prose() ? take_prose_run(body) : take(body));
        }
        keep_prose();
        if (lines_.size() > 1 && !lines_.front().is_cut) {
            fail_game(lines_[1].bracket, tr("a variation is never closed"));
        }
        keep_preface_as_comment();
        result_.end = lines_.front().now.position;
        return std::move(result_);
    }

private:
    struct Place {
        Position position;
        MoveTree::Id node = MoveTree::root;
        std::size_t ply = 0;
    };

    /// The main line, or a variation that is open.
    struct Line {
        Place now;
        /// Before the last move, which is where a variation starts.
        std::optional<Place> before{};
        std::string_view bracket{};
        /// It follows no move, so it has none to replace.
        bool replaces_nothing = false;
        /// An error has ended it, so the rest is passed over.
        bool is_cut = false;
    };

    /// Returns how many tokens it has taken.
    std::size_t take_prose_run(std::span<const Token> tokens) {
        const std::size_t length = prose_run_length(tokens);
        const Line& line = lines_.back();
        // Within brackets nothing is due, so words and moves that make no variation are a remark.
        const bool is_played =
            !line.replaces_nothing && is_prose_run_played(line.now.position, tokens) &&
            (lines_.size() == 1 || can_play(line.now.position, tokens.first(length)));
        if (!is_played) {
            const std::string_view text{tokens.front().text.data(), tokens[length - 1].end()};
            add_prose(text);
            if (lines_.size() == 1 && can_play(line.now.position, tokens.first(length))) {
                result_.doubtful_moves = text;
            }
        }
        for (std::size_t i = 0; is_played && i < length; ++i) {
            take(tokens.subspan(i));
        }
        return length;
    }

    void add_prose(std::string_view text) {
        if (prose_.data() + prose_.size() != text.data()) {
            keep_prose();
        }
        prose_ = {prose_.empty() ? text.data() : prose_.data(), text.data() + text.size()};
    }

    void keep_prose() {
        if (tree_ != nullptr && !prose_.empty() && !lines_.back().is_cut) {
            const std::string_view text = trimmed(prose_);
            add_comment(std::string{text.starts_with(';') ? trimmed(text.substr(1)) : text});
        }
        prose_ = {};
    }

    void add_comment(const std::string& text) {
        append_note(awaits_move_ ? preface_ : tree_->notes(lines_.back().now.node).comment, text);
    }

    /// Returns how many tokens it has taken, which is one.
    std::size_t take(std::span<const Token> tokens) {
        const Token& token = tokens.front();
        if (token.kind == Token::Kind::Prose) {
            add_prose(token.text);
            return 1;
        }
        keep_prose();
        if (token.kind == Token::Kind::Open) {
            open(token);
        } else if (token.kind == Token::Kind::Close) {
            lines_.pop_back();
            keep_preface_as_comment();
        } else if (token.kind == Token::Kind::UnclosedComment) {
            fail_game(token.text, tr("a comment is never closed"));
        } else if (lines_.back().is_cut) {
            return 1;
        } else if (token.is_move()) {
            play(tokens);
        } else if (tree_ != nullptr) {
            annotate(token);
        }
        return 1;
    }

    void open(const Token& bracket) {
        if (lines_.size() > MoveTree::deepest_variation) {
            fail_game(bracket.text, tr("variations are nested more than {depth} deep",
                                       {{"depth", MoveTree::deepest_variation}}));
            return;
        }
        keep_preface_as_comment();
        const Line outer = lines_.back();
        lines_.push_back({.now = outer.before.value_or(outer.now),
                          .bracket = bracket.text,
                          .replaces_nothing = !outer.before,
                          .is_cut = outer.is_cut});
        awaits_move_ = true;
    }

    void play(std::span<const Token> tokens) {
        Line& line = lines_.back();
        try {
            if (line.replaces_nothing) {
                throw InputError{tr("there is no move before it to replace")};
            }
            const std::vector<Route> open_routes = routes_left_open(tokens);
            const Route route =
                open_routes.empty() ? resolve_move(line.now.position, tokens) : open_routes.front();
            line.before = line.now;
            line.now.position = line.now.position.after(route);
            ++line.now.ply;
            if (lines_.size() == 1) {
                result_.main_line.push_back(to_move(route));
                result_.doubtful_moves = {};
            }
            if (tree_ != nullptr) {
                line.now.node = tree_->add(line.now.node, to_move(route));
            }
            if (!preface_.empty()) {
                tree_->notes(line.now.node).preface = std::exchange(preface_, {});
            }
            awaits_move_ = false;
            if (!open_routes.empty()) {
                note_guess(tokens.front(), line.before->position, open_routes);
            }
        } catch (const InputError& error) {
            if (lines_.size() == 1) {
                fail_game(tokens.front().text, error.what());
                result_.flaw->is_bad_move = true;
            } else if (!result_.flaw) {
                result_.flaw = {tokens.front().text, line.now.ply + 1,
                                tr("in a variation, {cause}", {{"cause", error.what()}})};
            }
            line.is_cut = true;
        }
    }

    /// Outside the English game a capture is written by its ends, and a writer may not notice that
    /// they fit two routes. If the game ends with it, nothing settles which was taken, and nothing
    /// depends on it. Returns those routes, or none for any other move.
    [[nodiscard]] std::vector<Route> routes_left_open(std::span<const Token> tokens) const {
        const Position& position = lines_.back().now.position;
        if (position.rules().counts_each_path || !is_finished_ || lines_.size() > 1 ||
            tokens.front().kind != Token::Kind::Move ||
            std::ranges::any_of(tokens.subspan(1), &Token::is_move)) {
            return {};
        }
        std::vector<Route> routes = routes_meant_by(position, tokens.front());
        return routes.size() > 1 && std::ranges::all_of(routes, &Route::is_jump)
                   ? routes
                   : std::vector<Route>{};
    }

    /// The comment keeps the doubt when the game is written out with one route.
    void note_guess(const Token& move, const Position& position, std::span<const Route> routes) {
        result_.guessed_move = move.text;
        if (tree_ != nullptr) {
            add_comment(fmt::format("Written as {}, which could also be {}.", plain_text(move.text),
                                    route_text(position, routes[1])));
        }
    }

    void annotate(const Token& token) {
        if (token.kind == Token::Kind::Number) {
            awaits_move_ = true;
        } else if (token.kind == Token::Kind::Mark) {
            append_note(tree_->notes(lines_.back().now.node).mark, plain_text(token.text));
        } else {
            add_comment(unescape_comment(token.value));
        }
    }

    /// For a comment whose move never came.
    void keep_preface_as_comment() {
        if (!preface_.empty()) {
            append_note(tree_->notes(lines_.back().now.node).comment, std::exchange(preface_, {}));
        }
        awaits_move_ = false;
    }

    void fail_game(std::string_view place, std::string cause) {
        result_.flaw = {place, lines_.front().now.ply + 1, std::move(cause)};
        lines_.front().is_cut = true;
    }

    MoveTree* tree_;
    std::vector<Line> lines_;
    /// The game closes with a result.
    bool is_finished_ = false;
    /// After a bracket or a move number, a comment belongs to the move that follows.
    bool awaits_move_ = false;
    std::string preface_;
    /// The words that are still to be made a comment. Pieces that touch are joined as they were.
    std::string_view prose_;
    Replay result_;
};

}  // namespace

Replay replay(const WrittenGame& game, const Position& start, MoveTree* tree) {
    return Replayer{start, tree}.run(game);
}

}  // namespace parlor::checkers::pdn
