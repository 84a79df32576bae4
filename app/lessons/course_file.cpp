#include "app/lessons/course_file.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "assets/embedded.hpp"
#include "engine/core/encoding.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

constexpr std::string_view course_heading = "parlor-lessons 1";

/// A "key: value", with the indented lines that follow it joined to the value.
struct CourseField {
    std::size_t line = 0;
    std::string key;
    std::string value;
};

/// The text with the line ends and the spaces that an editor may have put in made ordinary.
std::string with_plain_spacing(std::string text) {
    using Replacement = std::pair<std::string_view, std::string_view>;
    for (const auto& [odd, plain] : {Replacement{"\r\n", "\n"}, Replacement{"\r", "\n"},
                                     Replacement{"\u00A0", " "}, Replacement{"\t", " "}}) {
        for (auto at = text.find(odd); at != std::string::npos; at = text.find(odd, at)) {
            text.replace(at, odd.size(), plain);
        }
    }
    return text;
}

/// Builds a course from its fields, and knows at every moment which line it is at.
class CourseReader {
public:
    explicit CourseReader(const GameKind& kind)
        : game_{kind.game()},
          options_{resolve_options(game_.info().options, kind.options(), Frontend::Screen)} {}

    [[nodiscard]] std::size_t line() const { return line_; }

    [[nodiscard]] Course read(std::string_view text) {
        for (const CourseField& field : fields_of(text)) {
            if (field.key == "lesson" || field.key == "step" || field.key == "ending") {
                check_part();
                part_line_ = field.line;
            }
            line_ = field.line;
            add(field);
        }
        check_part();
        check_lesson_has_steps();
        return std::move(course_);
    }

private:
    enum class Part : std::uint8_t { None, Lesson, Step, Ending };

    [[nodiscard]] std::vector<CourseField> fields_of(std::string_view text) {
        const auto lines = split(text, '\n');
        if (lines.empty() || trimmed(lines.front()) != course_heading) {
            throw InputError{
                tr("it must begin with {text}", {{"text", in_quotes(course_heading)}})};
        }
        std::vector<CourseField> fields;
        for (line_ = 2; line_ <= lines.size(); ++line_) {
            const std::string_view row = lines[line_ - 1];
            if (trimmed(row).empty() || row.starts_with('#')) {
                continue;
            }
            if (row.starts_with(' ') && !fields.empty()) {
                fields.back().value.append(" ").append(trimmed(row));
                continue;
            }
            const std::size_t colon = row.find(':');
            if (colon == std::string_view::npos || trimmed(row.substr(colon + 1)).empty()) {
                throw InputError{tr("a line must have a key, a colon and a value")};
            }
            fields.push_back({line_, std::string{row.substr(0, colon)},
                              std::string{trimmed(row.substr(colon + 1))}});
        }
        return fields;
    }

    void add(const CourseField& field) {
        if (field.key == "lesson") {
            begin(Part::Lesson, field.value);
            course_.lessons.push_back({field.value});
        } else if (field.key == "ending") {
            begin(Part::Ending, field.value);
            course_.endings.push_back({field.value});
        } else if (field.key == "step" && (part_ == Part::Lesson || part_ == Part::Step)) {
            begin_step(field.value);
        } else if (field.key == "title" && part_ == Part::Lesson) {
            course_.lessons.back().title = field.value;
        } else if (part_ == Part::Step) {
            add_to_step(field, course_.lessons.back().steps.back());
        } else if (part_ == Part::Ending) {
            add_to_ending(field, course_.endings.back());
        } else {
            refuse(field.key);
        }
    }

    void begin(Part part, const std::string& id) {
        check_lesson_has_steps();
        if (!ids_.insert(id).second) {
            throw InputError{tr("{text} is used twice", {{"text", in_quotes(id)}})};
        }
        part_ = part;
    }

    void begin_step(const std::string& text) {
        std::vector<LessonStep>& steps = course_.lessons.back().steps;
        const bool is_first = steps.empty();
        steps.push_back({text, is_first ? game_.start(options_) : steps.back().end(), !is_first});
        part_ = Part::Step;
    }

    void add_to_step(const CourseField& field, LessonStep& step) const {
        if (field.key == "position" && step.answers.empty()) {
            step.start = game_.read_position(field.value, options_);
            step.continues = false;
        } else if (field.key == "answer" && step.answers.empty()) {
            for (const std::string_view move : words(field.value)) {
                step.answers.push_back(step.start->read_move(move));
            }
        } else if (field.key == "reply" && step.answers.size() == 1) {
            for (const std::string_view move : words(field.value)) {
                step.replies.push_back(step.end()->read_move(move));
            }
        } else if (field.key == "leaves" && !step.answers.empty()) {
            step.leaves = game_.read_position(field.value, options_);
        } else if (field.key == "hint") {
            step.hint = field.value;
        } else if (field.key == "then") {
            step.conclusion = field.value;
        } else if (field.key == "claim") {
            step.claim = claim_named(field.value);
        } else {
            refuse(field.key);
        }
    }

    void add_to_ending(const CourseField& field, Ending& ending) const {
        if (field.key == "title") {
            ending.title = field.value;
        } else if (field.key == "text") {
            ending.text = field.value;
        } else if (field.key == "position") {
            ending.start = game_.read_position(field.value, options_);
        } else if (field.key != "goal") {
            refuse(field.key);
        } else if (field.value == "win" || field.value == "draw") {
            ending.goal = field.value == "win" ? Verdict::Win : Verdict::Draw;
        } else {
            refuse(field.value);
        }
    }

    [[nodiscard]] static LessonStep::Claim claim_named(std::string_view name) {
        constexpr auto names =
            std::to_array<std::string_view>({"asked", "legal", "win", "quickest", "hold", "best"});
        const auto found = std::ranges::find(names, name);
        if (found == names.end()) {
            refuse(name);
        }
        return static_cast<LessonStep::Claim>(found - names.begin());
    }

    [[noreturn]] static void refuse(std::string_view word) {
        throw InputError{tr("{text} does not belong here", {{"text", in_quotes(word)}})};
    }

    /// A part that lacks a field is reported at its first line.
    void require(bool is_there, std::string_view key) {
        if (!is_there) {
            line_ = part_line_;
            throw InputError{tr("\"{field}\" is missing", {{"field", key}})};
        }
    }

    void check_lesson_has_steps() { require(part_ != Part::Lesson, "step"); }

    void check_part() {
        if (part_ == Part::Lesson) {
            require(!course_.lessons.back().title.empty(), "title");
        } else if (part_ == Part::Ending) {
            const Ending& ending = course_.endings.back();
            require(!ending.title.empty(), "title");
            require(ending.start != nullptr, "position");
        } else if (part_ == Part::Step) {
            const std::vector<LessonStep>& steps = course_.lessons.back().steps;
            require(steps.back().answers.empty() || !steps.back().hint.empty(), "hint");
            // After a choice of answers there is no one position to go on from.
            require(!steps.back().continues || steps[steps.size() - 2].answers.size() <= 1,
                    "position");
        }
    }

    const Game& game_;
    Options options_;
    Course course_;
    std::set<std::string> ids_;
    Part part_ = Part::None;
    std::size_t part_line_ = 1;
    std::size_t line_ = 1;
};

}  // namespace

Course read_course(std::string_view text, const std::string& file, const GameKind& kind) {
    CourseReader reader{kind};
    try {
        return reader.read(with_plain_spacing(decode_text(std::string{text})));
    } catch (const InputError& error) {
        throw InputError{tr("{file}, line {line}: {cause}",
                            {{"file", file}, {"line", reader.line()}, {"cause", error.what()}})};
    }
}

Course built_in_course(const GameKind& kind) {
    const std::string file = fmt::format("lessons/{}.lessons", kind.name());
    const auto text = find_embedded_file(file);
    return text ? read_course(*text, file, kind) : Course{};
}

}  // namespace parlor::app
