#include "app/ui/dialogs/new_game/rule_set_picker.hpp"

#include <algorithm>
#include <utility>

#include "app/ui/dialogs/rule_picture.hpp"
#include "engine/core/translation.hpp"
#include "render/widgets/controls.hpp"
#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {
namespace {

/// It divides among eight squares, and among ten.
constexpr float rule_set_picture_side = 80;
constexpr float rule_set_name_height = 24;

/// A narrow card has a picture of half the size.
float picture_side_in(const Ui& ui, const Rect& card) {
    return ui.px(rule_set_picture_side / (card.width < ui.px(280) ? 2 : 1));
}

/// What is left of a card for its words.
Rect words_of_card(const Ui& ui, const Rect& card) {
    Rect words = card.inset(ui.px(8));
    words.cut_left(picture_side_in(ui, card) + ui.px(12));
    return words;
}

std::string card_id(const GameKind& kind) {
    return "choose_" + kind.name();
}

}  // namespace

RuleSetPicker::RuleSetPicker(const GameKind& chosen, std::function<void(const GameKind&)> on_change)
    : kinds_{GameKind::all_of(chosen.entry())},
      chosen_{static_cast<std::size_t>(std::ranges::find(kinds_, chosen) - kinds_.begin())},
      on_change_{std::move(on_change)} {}

void RuleSetPicker::choose(std::size_t index) {
    if (std::exchange(chosen_, index) != index) {
        on_change_(chosen());
    }
}

bool RuleSetPicker::press(const Key& key) {
    switch (key.code) {
        case SDLK_ESCAPE: is_open_ = false; return true;
        case SDLK_LEFT: cursor_ -= cursor_ > 0 ? 1U : 0U; break;
        case SDLK_RIGHT: cursor_ += cursor_ + 1 < kinds_.size() ? 1U : 0U; break;
        case SDLK_UP: cursor_ -= cursor_ >= columns_ ? columns_ : 0; break;
        case SDLK_DOWN: cursor_ += cursor_ + columns_ < kinds_.size() ? columns_ : 0; break;
        default: return false;
    }
    has_cursor_moved_ = true;
    return true;
}

float RuleSetPicker::card_height(const Ui& ui, float width) const {
    const float room = words_of_card(ui, {0, 0, width, width}).width;
    float height = ui.px(rule_set_picture_side);
    for (const GameKind& kind : kinds_) {
        height = std::max(height, ui.px(rule_set_name_height) +
                                      ui.canvas().paragraph_height(tr(kind.rule_set()->difference),
                                                                   room, ui.small()));
    }
    return height + 2 * ui.px(8);
}

void RuleSetPicker::draw_card_contents(const Ui& ui, const Rect& rect, std::size_t index) {
    const Canvas canvas = ui.canvas();
    const GameKind& kind = kinds_[index];
    const auto paint = [&](Canvas blank) {
        const Help help = kind.entry().help_factory()(kind.options());
        paint_rule_picture(blank, ui.theme(), kind.entry(), help.rules.at(help.typical_rule));
    };
    const int side = rounded(picture_side_in(ui, rect));
    canvas.draw(pictures_.get(index, {side, side}, ui.theme(), canvas.fonts(), paint),
                Point{rect.x + ui.px(8), std::round(rect.centre().y - real(side) / 2)});

    const std::string difference = tr(kind.rule_set()->difference);
    const Rect room = words_of_card(ui, rect);
    Rect words = Rect::around(room.centre(), room.width,
                              ui.px(rule_set_name_height) +
                                  canvas.paragraph_height(difference, room.width, ui.small()))
                     .snapped();
    canvas.text(is_open_ ? tr(kind.rule_set()->label) : kind.rules_label(),
                words.cut_top(ui.px(rule_set_name_height)), ui.body().bold());
    canvas.paragraph(difference, words, ui.small());
}

void RuleSetPicker::draw_chosen(Ui& ui, const Rect& rect) {
    const auto open = [this] {
        is_open_ = true;
        cursor_ = chosen_;
        has_cursor_moved_ = true;
    };
    const auto step = [this](int by) {
        choose((chosen_ + (by > 0 ? 1 : kinds_.size() - 1)) % kinds_.size());
    };
    draw_control(ui, {"rule_set", rect, open, tr("Choose other rules"), step}, ui.theme().raised);
    draw_card_contents(ui, rect, chosen_);

    // Only a wide card has room for a word beside its arrow.
    Rect corner = rect.inset(ui.px(4), ui.px(4)).cut_top(ui.px(rule_set_name_height));
    draw_icon(ui.canvas(), Icon::Right, corner.cut_right(ui.px(24)).centre(), ui.px(18),
              ui.theme().accent);
    if (rect.width >= ui.px(400)) {
        ui.canvas().text(tr("Other rules"), corner,
                         ui.small().bold().in(ui.theme().accent).aligned(Align::Right));
    }
}

void RuleSetPicker::draw_listed_card(Ui& ui, const Rect& rect, std::size_t index) {
    const auto pick = [this, index] {
        choose(index);
        is_open_ = false;
    };
    if (draw_control(ui, {card_id(kinds_[index]), rect, pick}, ui.theme().raised).is_focused) {
        cursor_ = index;
    } else if (index == chosen_) {
        ui.canvas().fill(Outline{RoundedRect{rect, ui.px(8)}, ui.px(2)}, ui.theme().accent);
    }
    // A board is slow to draw, and one that is out of sight may never be needed.
    if (!rect.overlap(ui.canvas().clip()).empty()) {
        draw_card_contents(ui, rect, index);
    }
}

void RuleSetPicker::draw_list(Ui& ui) {
    columns_ = ui.canvas().bounds().width < ui.px(600) ? 1 : 2;
    const std::size_t rows = (kinds_.size() + columns_ - 1) / columns_;
    const float gap = ui.px(8);
    const float width = ui.px(columns_ == 1 ? 400 : 688);
    const auto pitch_in = [&](float list_width) {
        // The scroll bar may take some of the width.
        return card_height(ui, (list_width - ui.px(12) - gap) / real(columns_)) + gap;
    };
    const Rect rect = draw_dialog(ui, tr("Choose the rules"), width,
                                  real(rows) * pitch_in(width) - gap, [this] { is_open_ = false; });
    const float pitch = pitch_in(rect.width);
    const auto top_of = [&](std::size_t index) {
        const std::size_t row = index / columns_;
        return real(row) * pitch;
    };
    if (std::exchange(has_cursor_moved_, false)) {
        ui.set_focus(ui.uses_keys() ? card_id(kinds_[cursor_]) : "");
        scroller_.rewind();
        scroller_.scroll_by(top_of(cursor_) + (pitch - rect.height) / 2);
    }
    scroller_.draw(ui, "rule_sets", rect, real(rows) * pitch - gap, [&](const Rect& page) {
        for (std::size_t index = 0; index < kinds_.size(); ++index) {
            const Rect row{page.x, page.y + top_of(index), page.width, pitch - gap};
            draw_listed_card(ui, row.column(index % columns_, columns_, gap).snapped(), index);
        }
    });
}

}  // namespace parlor::app::ui
