#include "engine/checkers/pdn/writer.hpp"

#include <algorithm>
#include <utility>

#include "engine/checkers/move_text.hpp"
#include "engine/checkers/pdn/escapes.hpp"
#include "engine/checkers/pdn/lexer.hpp"
#include "engine/checkers/pdn/tags.hpp"
#include "engine/checkers/state.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::checkers::pdn {
namespace {

std::string tag_line(std::string name, std::string_view value) {
    const auto is_unfit = [](char c) {
        return !is_digit(c) && c != '-' && ((c | 0x20) < 'a' || (c | 0x20) > 'z');
    };
    std::ranges::replace_if(name, is_unfit, '_');
    return fmt::format("[{} \"{}\"]\n", name.empty() ? "_" : name, escape_value(value));
}

/// The first figure is Black's, because Black moves first.
std::string result_text(const std::optional<Outcome>& outcome) {
    if (!outcome) {
        return "*";
    }
    if (!outcome->winner) {
        return "1/2-1/2";
    }
    return outcome->winner == seat_of(Side::Black) ? "1-0" : "0-1";
}

std::string braced(std::string_view comment) {
    return '{' + escape_comment(comment) + '}';
}

/// The words of a game's moves. A line may break between words, but not within one.
class MoveWriter {
public:
    explicit MoveWriter(const MoveTree& tree) : tree_{tree} {}

    std::vector<std::string> words_from(const Position& start) && {
        add_notes(MoveTree::root);
        if (!tree_.children(MoveTree::root).empty()) {
            add_line(tree_.children(MoveTree::root).front(), {start, 1}, 0);
        }
        return std::move(words_);
    }

private:
    struct Moment {
        Position position;
        int number;
    };

    /// Recurses only into variations, so its depth is bounded however long the line is.
    void add_line(MoveTree::Id node, Moment moment, int depth) {
        if (depth > MoveTree::deepest_variation) {
            throw InputError{"variations are nested more than {} deep",
                             MoveTree::deepest_variation};
        }
        for (;; node = tree_.children(node).front()) {
            add_move(node, moment);
            const auto& siblings = tree_.children(tree_.parent(node));
            for (std::size_t i = 1; node == siblings.front() && i < siblings.size(); ++i) {
                const std::size_t first = words_.size();
                needs_number_ = true;
                add_line(siblings[i], moment, depth + 1);
                words_[first].insert(0, 1, '(');
                words_.back() += ')';
                needs_number_ = true;
            }
            if (tree_.children(node).empty()) {
                return;
            }
            moment.number += moment.position.mover == Side::White ? 1 : 0;
            moment.position = moment.position.after(to_route(tree_.move(node)));
        }
    }

    void add_move(MoveTree::Id node, const Moment& moment) {
        const std::string& preface = tree_.notes(node).preface;
        const bool is_black = moment.position.mover == Side::Black;
        std::string word;
        if (is_black || needs_number_ || !preface.empty()) {
            word = std::to_string(moment.number) + (is_black ? ". " : "... ");
        }
        if (!preface.empty()) {
            words_.push_back(std::exchange(word, {}) + braced(preface));
        }
        words_.push_back(word + to_text(to_route(tree_.move(node))));
        needs_number_ = false;
        add_notes(node);
    }

    void add_notes(MoveTree::Id node) {
        const MoveTree::Notes& notes = tree_.notes(node);
        bool may_touch_move = node != MoveTree::root;
        for (const std::string_view mark : words(notes.mark)) {
            const Token token = Lexer{mark, 0}.next();
            if (token.kind != Token::Kind::Mark || token.text != mark) {
                words_.push_back(braced(mark));
            } else if (may_touch_move && !mark.starts_with('$')) {
                words_.back() += mark;
            } else {
                words_.emplace_back(mark);
            }
            may_touch_move = false;
        }
        if (!notes.comment.empty()) {
            words_.push_back(braced(notes.comment));
            needs_number_ = true;
        }
    }

    const MoveTree& tree_;
    std::vector<std::string> words_;
    /// White's move is numbered only where it does not directly follow Black's.
    bool needs_number_ = true;
};

std::string wrapped(const std::vector<std::string>& parts) {
    constexpr std::size_t line_width = 79;
    std::string text;
    std::size_t line_start = 0;
    for (const std::string& part : parts) {
        const std::size_t first_line = std::min(part.find('\n'), part.size());
        if (!text.empty() && text.size() - line_start + 1 + first_line > line_width) {
            text += '\n';
            line_start = text.size();
        } else if (!text.empty()) {
            text += ' ';
        }
        if (first_line < part.size()) {
            line_start = text.size() + part.rfind('\n') + 1;
        }
        text += part;
    }
    return text + '\n';
}

}  // namespace

std::string write_game(const Transcript& transcript) {
    std::string tags;
    for (const Tag& tag : transcript.tags) {
        tags += is_derived_tag(tag.name) ? "" : tag_line(tag.name, tag.value);
    }
    const std::string result = result_text(transcript.result);
    tags += tag_line("Result", result) + tag_line("GameType", "21");
    const Position& start = position_of(*transcript.start);
    if (start != Position::initial()) {
        tags += tag_line("FEN", transcript.start->text());
    }
    std::vector<std::string> parts = MoveWriter{transcript.tree}.words_from(start);
    parts.push_back(result);
    return tags + '\n' + wrapped(parts);
}

}  // namespace parlor::checkers::pdn
