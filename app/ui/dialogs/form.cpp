#include "app/ui/dialogs/form.hpp"

#include <algorithm>

namespace parlor::app::ui {
namespace {

struct FormPlaces {
    Rect label;
    Rect control;
    Rect note;
};

/// Takes a row's room from the top of `rect`.
FormPlaces cut_row(const Ui& ui, Rect& rect, const FormRow& row) {
    const bool is_narrow = rect.width < ui.px(420);
    FormPlaces places;
    Rect column = rect;
    if (!row.label.empty()) {
        places.label = is_narrow
                           ? column.cut_top(ui.px(24))
                           : column.cut_left(ui.px(128)).cut_left(ui.px(120)).cut_top(ui.px(40));
    }
    places.control = column.cut_top(row.height ? row.height(ui, column.width) : ui.px(40));
    if (!row.note.empty()) {
        column.cut_top(ui.px(2));
        places.note =
            column.cut_top(ui.canvas().paragraph_height(row.note, column.width, ui.small()));
    }
    rect.cut_top(column.y - rect.y + ui.px(8));
    return places;
}

void draw_rows(Ui& ui, Rect rect, const Form& form) {
    // All the labels have one size.
    const bool has_long_label = std::ranges::any_of(form, [&](const FormRow& row) {
        Rect rest = rect;
        return ui.canvas().fonts().width(row.label, ui.body().bold()) >
               cut_row(ui, rest, row).label.width;
    });
    const TextStyle style = (has_long_label ? ui.small() : ui.body()).bold().in(ui.theme().text);
    for (const FormRow& row : form) {
        const FormPlaces places = cut_row(ui, rect, row);
        draw_label(ui, row.label, places.label, style);
        row.draw(ui, places.control);
        ui.canvas().paragraph(row.note, places.note, ui.small());
    }
}

}  // namespace

float form_height(const Ui& ui, const Form& form, float width) {
    constexpr float endless = 1e5;
    Rect rest{0, 0, width, endless};
    for (const FormRow& row : form) {
        cut_row(ui, rest, row);
    }
    return rest.y;
}

void draw_form(Ui& ui, Scroller& scroller, const std::string& id, const Rect& rect,
               const Form& form) {
    scroller.draw_page(
        ui, id, rect, [&](float room) { return form_height(ui, form, room); },
        [&](const Rect& page) { draw_rows(ui, page, form); });
}

FormRow stepper_row(std::string label, Picker picker, std::string shown, std::string note) {
    return {std::move(label),
            [picker = std::move(picker), shown = std::move(shown)](Ui& ui, const Rect& rect) {
                draw_stepper(ui, rect, picker, shown);
            },
            std::move(note)};
}

FormRow segments_row(std::string label, Picker picker, std::vector<std::string> choices,
                     std::string note) {
    picker.min = 0;
    picker.max = static_cast<int>(choices.size()) - 1;
    return {std::move(label),
            [picker = std::move(picker), choices = std::move(choices)](Ui& ui, const Rect& rect) {
                draw_segments(ui, rect, picker, choices);
            },
            std::move(note)};
}

FormRow buttons_row(std::vector<Button> buttons) {
    return {"", [buttons = std::move(buttons)](Ui& ui, const Rect& rect) {
                draw_buttons(ui, rect, buttons);
            }};
}

}  // namespace parlor::app::ui
