#include "app/storage/study_json.hpp"

#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

void require_readable_depth(int depth) {
    if (depth > MoveTree::deepest_variation) {
        throw InputError{tr("variations are nested more than {depth} deep",
                            {{"depth", MoveTree::deepest_variation}})};
    }
}

class StudyWriter {
public:
    explicit StudyWriter(const Transcript& transcript) : tree_{transcript.tree} {
        for (const Tag& tag : transcript.tags) {
            tags_.push_back({{"name", tag.name}, {"value", tag.value}});
        }
        add_notes(MoveTree::root, 0, 0);
        if (!tree_.children(MoveTree::root).empty()) {
            lines_.push_back({tree_.children(MoveTree::root).front(), transcript.start});
        }
        // Walking one line adds those that branch from it.
        for (std::size_t number = 0; number < lines_.size(); ++number) {
            add_line(number, Line{lines_[number]});
        }
    }

    [[nodiscard]] Json json() && {
        // An object that grows copies what it holds, so the names go in first.
        Json study{{"tags", nullptr}, {"variations", nullptr}, {"notes", nullptr}};
        study["tags"] = std::move(tags_);
        study["variations"] = std::move(variations_);
        study["notes"] = std::move(notes_);
        return study;
    }

private:
    struct Line {
        MoveTree::Id first;
        StatePtr before;
        std::size_t parent = 0;
        std::size_t replaces = 0;
        int depth = 0;
    };

    void add_line(std::size_t number, const Line& line) {
        require_readable_depth(line.depth);
        Json moves = Json::array();
        StatePtr state = line.before;
        for (MoveTree::Id node = line.first;; node = tree_.children(node).front()) {
            moves.push_back(state->move_text(tree_.move(node)));
            add_notes(node, number, moves.size());
            const auto& siblings = tree_.children(tree_.parent(node));
            for (std::size_t i = 1; node == siblings.front() && i < siblings.size(); ++i) {
                lines_.push_back({siblings[i], state, number, moves.size(), line.depth + 1});
            }
            if (tree_.children(node).empty()) {
                break;
            }
            state = state->after(tree_.move(node));
        }
        if (number > 0) {
            variations_.push_back(
                {{"line", line.parent}, {"move", line.replaces}, {"moves", moves}});
        }
    }

    void add_notes(MoveTree::Id node, std::size_t line, std::size_t move) {
        const MoveTree::Notes& notes = tree_.notes(node);
        if (notes == MoveTree::Notes{}) {
            return;
        }
        Json json{{"line", line}, {"move", move}};
        for (const auto& [name, text] : {std::pair{"preface", &notes.preface},
                                         {"mark", &notes.mark},
                                         {"comment", &notes.comment}}) {
            if (!text->empty()) {
                json[name] = *text;
            }
        }
        notes_.push_back(std::move(json));
    }

    const MoveTree& tree_;
    std::vector<Line> lines_;
    Json tags_ = Json::array();
    Json variations_ = Json::array();
    Json notes_ = Json::array();
};

class StudyReader {
public:
    explicit StudyReader(const Match& main_line)
        : transcript_{.game = &main_line.game(), .start = main_line.state_at(0)},
          lines_{{.steps = {{MoveTree::root, transcript_.start}}}} {
        for (std::size_t ply = 0; ply < main_line.ply(); ++ply) {
            extend(lines_.front(), main_line.move_at(ply));
        }
    }

    Transcript read(const Json& study) && {
        read_each(study, "tags", tr_later("tag {number}: {cause}"), &StudyReader::add_tag);
        read_each(study, "variations", tr_later("variation {number}: {cause}"),
                  &StudyReader::add_variation);
        read_each(study, "notes", tr_later("note {number}: {cause}"), &StudyReader::add_notes);
        return std::move(transcript_);
    }

private:
    struct Step {
        MoveTree::Id node;
        StatePtr state;
    };

    struct Line {
        /// Where it starts, and then one for each move.
        std::vector<Step> steps;
        int depth = 0;
    };

    void read_each(const Json& study, const char* list, const char* error_message,
                   void (StudyReader::*add)(const Json&)) {
        std::size_t number = 0;
        for (const Json& item : field_or<std::vector<Json>>(study, list, {})) {
            ++number;
            try {
                (this->*add)(item);
            } catch (const InputError& error) {
                throw InputError{tr(error_message, {{"number", number}, {"cause", error.what()}})};
            }
        }
    }

    static std::size_t index_in(const Json& item, const char* name, int least, std::size_t count) {
        return static_cast<std::size_t>(read_integer(field<Json>(item, name).dump(),
                                                     fmt::format("\"{}\"", name), least,
                                                     static_cast<std::int64_t>(count) - 1));
    }

    [[nodiscard]] const Line& line_of(const Json& item) const {
        return lines_[index_in(item, "line", 0, lines_.size())];
    }

    void extend(Line& line, Move move) {
        const Step last = line.steps.back();
        line.steps.push_back({transcript_.tree.add(last.node, move), last.state->after(move)});
    }

    void add_tag(const Json& item) {
        transcript_.tags.push_back(
            {field<std::string>(item, "name"), field<std::string>(item, "value")});
    }

    void add_variation(const Json& item) {
        const Line& parent = line_of(item);
        Line line{.steps = {parent.steps[index_in(item, "move", 1, parent.steps.size()) - 1]},
                  .depth = parent.depth + 1};
        require_readable_depth(line.depth);
        for (const std::string& text : field<std::vector<std::string>>(item, "moves")) {
            const State& state = *line.steps.back().state;
            if (state.outcome()) {
                throw InputError{
                    tr("{text} comes after the end of the game", {{"text", in_quotes(text)}})};
            }
            extend(line, state.read_move(text));
        }
        lines_.push_back(std::move(line));
    }

    void add_notes(const Json& item) {
        const Line& line = line_of(item);
        const std::size_t move = index_in(item, "move", line.depth == 0 ? 0 : 1, line.steps.size());
        transcript_.tree.notes(line.steps[move].node) = {
            .comment = field_or<std::string>(item, "comment", ""),
            .mark = field_or<std::string>(item, "mark", ""),
            .preface = field_or<std::string>(item, "preface", "")};
    }

    Transcript transcript_;
    std::vector<Line> lines_;
};

}  // namespace

Json study_to_json(const Transcript& transcript) {
    return StudyWriter{transcript}.json();
}

Transcript study_from_json(const Json& study, const Match& main_line) {
    if (!study.is_object()) {
        throw InputError{tr("\"study\" holds the wrong kind of value")};
    }
    return StudyReader{main_line}.read(study);
}

}  // namespace parlor::app
