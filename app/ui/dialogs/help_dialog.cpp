#include "app/ui/dialogs/help_dialog.hpp"

#include "app/ui/dialogs/rule_picture.hpp"
#include "engine/core/translation.hpp"
#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {

HelpDialog::HelpDialog(const CatalogEntry& entry, const Options& options,
                       const std::vector<Action>& actions)
    : kind_{entry, options},
      rules_{entry.help_factory()(options).rules},
      keys_{{tr("Arrows"), tr("Move the cursor")},
            {tr("Enter"), tr("Pick")},
            {tr("Esc"), tr("Let go")},
            {tr("Tab"), tr("Next button")},
            {"F10", tr("Menu")},
            {tr("Alt+1, 2, 3…"), tr("Switch games")}} {
    for (const Action& action : actions) {
        if (!action.keys.empty()) {
            keys_.emplace_back(action.key_names(), action.label);
        }
    }
}

bool HelpDialog::press(const Key& key) {
    constexpr float line = 64;
    switch (key.code) {
        case SDLK_UP: scroller_.scroll_by(-line); break;
        case SDLK_DOWN: scroller_.scroll_by(line); break;
        case SDLK_PAGEUP: scroller_.scroll_by(-4 * line); break;
        case SDLK_PAGEDOWN: scroller_.scroll_by(4 * line); break;
        case SDLK_LEFT: turn_to(0); break;
        case SDLK_RIGHT: turn_to(1); break;
        case SDLK_F1: close(); break;
        default: return false;
    }
    return true;
}

void HelpDialog::turn_to(int page) {
    page_ = page;
    scroller_.rewind();
}

void HelpDialog::draw(Ui& ui) {
    Rect rect = draw_dialog(ui, kind_.title(), ui.px(640), ui.px(664), closer());
    draw_segments(ui, rect.cut_top(ui.px(40)),
                  {"page", page_, 0, 1, [this](int page) { turn_to(page); }},
                  {tr("Rules"), tr("Keys")});
    rect.cut_top(ui.px(16));
    if (page_ == 0) {
        draw_rules(ui, rect);
    } else {
        draw_keys(ui, rect);
    }
}

void HelpDialog::draw_rules(Ui& ui, const Rect& rect) {
    // In a narrow window each picture stands above its words, so that it can be large.
    const bool is_narrow = rect.width < ui.px(420);
    const float gap = ui.px(16);
    const float picture = is_narrow ? std::min(rect.width - gap, ui.px(288)) : ui.px(200);
    const TextStyle style = ui.body().in(ui.theme().quiet_text);
    const float text_width = rect.width - gap - (is_narrow ? 0 : picture + gap);
    const auto heading_height = [&](const Rule& rule) {
        return ui.canvas().paragraph_height(rule.heading, text_width, ui.body().bold()) + ui.px(4);
    };
    std::vector<float> heights;
    float total = -gap;
    for (const Rule& rule : rules_) {
        const float words =
            heading_height(rule) + ui.canvas().paragraph_height(rule.text, text_width, style);
        heights.push_back(is_narrow ? picture + gap / 2 + words : std::max(picture, words));
        total += heights.back() + gap;
    }
    scroller_.draw(ui, "rules", rect, total, [&](Rect page) {
        for (std::size_t i = 0; i < rules_.size(); ++i) {
            Rect row = page.cut_top(heights[i]);
            page.cut_top(gap);
            const Rect place =
                is_narrow ? row.cut_top(picture + gap / 2) : row.cut_left(picture + gap);
            draw_picture(ui, {place.x, place.y, picture, picture}, i);
            row.width = text_width;
            ui.canvas().paragraph(rules_[i].heading, row.cut_top(heading_height(rules_[i])),
                                  ui.body().bold());
            ui.canvas().paragraph(rules_[i].text, row, style);
        }
    });
}

void HelpDialog::draw_picture(const Ui& ui, const Rect& rect, std::size_t index) {
    // A board is slow to draw, and one that is out of sight may never be needed.
    if (rect.overlap(ui.canvas().clip()).empty()) {
        return;
    }
    const auto paint = [&](Canvas blank) {
        paint_rule_picture(blank, ui.theme(), kind_.entry(), rules_[index]);
    };
    const Extent size{rounded(rect.height), rounded(rect.height)};
    ui.canvas().draw(pictures_.get(index, size, ui.theme(), ui.canvas().fonts(), paint),
                     rect.corner());
}

void HelpDialog::draw_keys(Ui& ui, const Rect& rect) {
    const std::size_t columns = rect.width >= ui.px(560) ? 2 : 1;
    const std::size_t rows = (keys_.size() + columns - 1) / columns;
    scroller_.draw_rows(ui, "keys", rect, rows, ui.px(32), [&](std::size_t row, Rect line) {
        for (std::size_t i = row; i < keys_.size(); i += rows) {
            Rect cell = line.column(i / rows, columns);
            const auto& [key, label] = keys_[i];
            const TextStyle style = ui.small().bold().in(ui.theme().text);
            const Rect cap = cell.cut_left(ui.px(96))
                                 .cut_left(ui.canvas().fonts().width(key, style) + ui.px(16))
                                 .inset(0, ui.px(4));
            ui.canvas().fill(RoundedRect{cap, ui.px(6)}, ui.theme().raised);
            ui.canvas().text_at(key, cap.centre(), style);
            draw_label(ui, label, cell, ui.body());
        }
    });
}

}  // namespace parlor::app::ui
