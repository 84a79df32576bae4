#include "app/ui/screens/study/note_dialogs.hpp"

#include "app/ui/screens/study/labels.hpp"
#include "engine/core/endings.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {
namespace {

void draw_done_button(Ui& ui, Rect& rect, const std::function<void()>& done) {
    draw_default_button(ui, rect.cut_bottom(ui.px(56)).cut_bottom(ui.px(48)), "done", tr("Done"),
                        done);
}

/// File formats allow only letters, digits and underscores in a tag's name.
std::string tag_name_from(std::string_view typed) {
    std::string name;
    for (const char c : trimmed(typed)) {
        const char small = lowercase({&c, 1}).front();
        name += is_digit(c) || (small >= 'a' && small <= 'z') ? c : '_';
    }
    return name.empty() ? "Note" : name;
}

}  // namespace

CommentDialog::CommentDialog(std::string move, const MoveTree::Notes& notes,
                             std::function<void(const MoveTree::Notes&)> keep)
    : move_{std::move(move)},
      notes_{notes},
      preface_{notes.preface},
      comment_{notes.comment, TextField::Kind::Paragraph},
      keep_{std::move(keep)} {}

void CommentDialog::on_close() {
    notes_.preface = trimmed(preface_.text());
    notes_.comment = trimmed(comment_.text());
    keep_(notes_);
}

void CommentDialog::draw(Ui& ui) {
    ui.offer_focus("comment_text");
    Rect rect = draw_dialog(
        ui, move_.empty() ? tr("Before the game") : tr("After {move}", {{"move", move_}}),
        ui.px(512), ui.px(280), closer());
    Rect below = rect.cut_bottom(ui.px(move_.empty() ? 56 : 104));
    if (!notes_.preface.empty()) {
        preface_.draw(ui, rect.cut_top(ui.px(48)).cut_top(ui.px(40)), "preface",
                      tr("Before the move"));
    }
    comment_.draw(ui, rect, "comment_text", tr("Your comment"));
    if (!move_.empty()) {
        const std::vector<std::string> marks{"", "!!", "!", "!?", "?!", "?", "??"};
        const auto chosen = static_cast<int>(std::ranges::find(marks, notes_.mark) - marks.begin());
        const auto set = [this, marks](int index) {
            notes_.mark = marks.at(static_cast<std::size_t>(index));
        };
        std::vector<std::string> labels = marks;
        labels.front() = tr("None");
        draw_segments(ui, below.cut_top(ui.px(48)).cut_bottom(ui.px(40)),
                      {"mark", chosen, 0, static_cast<int>(marks.size()) - 1, set}, labels);
    }
    draw_done_button(ui, below, closer());
}

TagsDialog::TagsDialog(const Transcript& transcript, Keep keep)
    : start_{transcript.start}, result_{transcript.result}, keep_{std::move(keep)} {
    // The usual tags always have the same rows, whichever of them the game has.
    std::vector<std::string> usual = start_->seat_names();
    usual.insert(usual.end(), {"Event", "Date"});
    for (std::string& name : usual) {
        name = capitalized(name);
        rows_.push_back({TextField{name}, TextField{}});
    }
    for (std::size_t place = 0; place < transcript.tags.size(); ++place) {
        const Tag& tag = transcript.tags[place];
        const auto row =
            static_cast<std::size_t>(std::ranges::find(usual, tag.name) - usual.begin());
        Row filled{TextField{tag.name}, TextField{tag.value}, place};
        if (row < usual.size() && !rows_[row].place) {
            rows_[row] = std::move(filled);
        } else {
            rows_.push_back(std::move(filled));
        }
    }
}

void TagsDialog::on_close() {
    // The game keeps its tags in the order that it had them, and new ones follow.
    std::vector<Row> rows{rows_.begin(), rows_.end()};
    std::ranges::stable_sort(rows, {}, [](const Row& row) { return row.place.value_or(SIZE_MAX); });
    std::vector<Tag> tags;
    for (const Row& row : rows) {
        // A tag that came with no value stays, until its name is cleared too.
        if (!row.value.text().empty() || (row.place && !row.name.text().empty())) {
            tags.push_back({tag_name_from(row.name.text()), row.value.text()});
        }
    }
    keep_(tags, result_);
}

void TagsDialog::draw_result(Ui& ui, const Rect& rect) {
    std::vector<std::string> labels{tr("No result"), tr("Draw")};
    const auto first_seat = static_cast<int>(labels.size());
    for (std::size_t seat = 0; seat < start_->seat_names().size(); ++seat) {
        labels.push_back(won_label(*start_, seat_at(seat)));
    }
    int chosen = result_ ? 1 : 0;
    if (result_ && result_->winner) {
        chosen = first_seat + static_cast<int>(index_of(*result_->winner));
    }
    const auto set = [this, first_seat](int index) {
        if (index < first_seat) {
            result_ = index == 0 ? std::nullopt : std::optional{stated_draw()};
        } else {
            const Seat winner = seat_at(static_cast<std::size_t>(index - first_seat));
            result_ = stated_win(*start_, winner);
        }
    };
    draw_segments(ui, rect, {"result", chosen, 0, static_cast<int>(labels.size()) - 1, set},
                  labels);
}

void TagsDialog::draw(Ui& ui) {
    ui.offer_focus(part_id("tag_value", 0));
    if (rows_.empty() || !rows_.back().name.text().empty()) {
        rows_.push_back({TextField{}, TextField{}});
    }
    const float pitch = ui.px(44);
    const float height = pitch * real(rows_.size());
    Rect rect = draw_dialog(ui, tr("About the game"), ui.px(544),
                            std::min(height, 9 * pitch) + ui.px(104), closer());
    Rect below = rect.cut_bottom(ui.px(104));
    scroller_.draw(ui, "tag_rows", rect, height, [&](Rect list) {
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            Rect row = list.cut_top(pitch).cut_top(ui.px(40));
            rows_[i].name.draw(ui, row.cut_left(ui.px(144)).cut_left(ui.px(136)),
                               part_id("tag_name", i), tr("New tag"));
            rows_[i].value.draw(ui, row, part_id("tag_value", i));
        }
    });
    draw_result(ui, below.cut_top(ui.px(48)).cut_bottom(ui.px(40)));
    draw_done_button(ui, below, closer());
}

}  // namespace parlor::app::ui
