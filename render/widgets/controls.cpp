#include "render/widgets/controls.hpp"

#include <numeric>

#include "engine/core/text.hpp"

namespace parlor::render {
namespace {

/// Body text, or small text where the label would not fit.
TextStyle style_to_fit(const Ui& ui, const std::string& label, float room) {
    const bool fits = ui.canvas().fonts().width(label, ui.body().bold()) <= room;
    return (fits ? ui.body() : ui.small().in(ui.theme().text)).aligned(Align::Centre);
}

std::function<void(int)> stepping(const Picker& picker) {
    return
        [picker](int step) { picker.set(std::clamp(picker.value + step, picker.min, picker.max)); };
}

/// The keyboard treats a picker as one control, however many parts the pointer sees.
ControlState add_picker(Ui& ui, const Rect& rect, const Picker& picker) {
    return ui.add(
        {.id = picker.id, .rect = rect, .adjust = stepping(picker), .scroll = stepping(picker)});
}

}  // namespace

void draw_label(const Ui& ui, const std::string& words, const Rect& box, TextStyle style) {
    const Canvas canvas = ui.canvas();
    const auto fits = [&] { return canvas.fonts().width(words, style) <= box.width; };
    for (const float smaller : {ui.body().size, ui.small().size}) {
        style.size = fits() ? style.size : std::min(style.size, smaller);
    }
    const float pitch = std::round(style.size * 1.2F);
    if (fits() || box.height < 2 * pitch) {
        canvas.text(words, box, style);
        return;
    }
    const std::string first = canvas.fonts().wrapped(words, style, box.width).front();
    Rect lines = Rect::around(box.centre(), box.width, 2 * pitch);
    canvas.text(first, lines.cut_top(pitch), style);
    canvas.text(trimmed(std::string_view{words}.substr(first.size())), lines, style);
}

void draw_focus_ring(const Ui& ui, const Rect& rect) {
    // Light beside dark, so that it shows on any button.
    const RoundedRect shape{rect, ui.px(8)};
    ui.canvas().fill(Outline{shape, ui.px(4)}, ui.theme().table);
    ui.canvas().fill(Outline{shape, ui.px(2)}, ui.theme().text);
}

void draw_background(const Ui& ui, const RoundedRect& shape, Color color) {
    ui.canvas().fill(shape, color);
    if (ui.theme().has_outlines) {
        ui.canvas().fill(Outline{shape, ui.px(1)}, ui.theme().text.faded(0.6F));
    }
}

ControlState draw_control(Ui& ui, Control control, Color background) {
    const RoundedRect shape{control.rect, ui.px(8)};
    const bool is_enabled = static_cast<bool>(control.activate);
    const ControlState state = ui.add(std::move(control));
    if (background.alpha > 0) {
        draw_background(ui, shape, background);
    }
    if (is_enabled && state.is_hovered) {
        ui.canvas().fill(shape, ui.theme().text.faded(state.is_pressed ? 0.04F : 0.1F));
    }
    if (state.is_focused) {
        draw_focus_ring(ui, shape.rect);
    }
    return state;
}

void draw_button(Ui& ui, const Rect& rect, const Button& button) {
    const Theme& theme = ui.theme();
    const bool is_primary = button.style == Button::Style::Primary && button.action;
    const Color background = is_primary ? theme.accent : theme.raised;
    draw_control(ui, {button.id, rect, button.action, button.tooltip},
                 background.faded(button.style == Button::Style::Quiet ? 0 : 1));

    const Color foreground = is_primary ? theme.on_accent : theme.text;
    if (button.icon != Icon::None) {
        draw_icon(ui.canvas(), button.icon, rect.centre(), ui.px(22),
                  button.action ? foreground : mix(background, foreground, 0.3F));
    } else {
        draw_label(ui, button.label, rect.inset(ui.px(6), 0),
                   ui.body()
                       .bold()
                       .aligned(Align::Centre)
                       .in(button.action ? foreground : theme.quiet_text));
    }
}

void draw_buttons(Ui& ui, const Rect& row, const std::vector<Button>& buttons) {
    for (std::size_t index = 0; index < buttons.size(); ++index) {
        draw_button(ui, row.column(index, buttons.size(), ui.px(8)), buttons[index]);
    }
}

void draw_tool_button(Ui& ui, const Rect& rect, const Button& button) {
    const Theme& theme = ui.theme();
    draw_control(ui, {button.id, rect, button.action, button.tooltip}, theme.raised);
    const Color color = mix(theme.raised, theme.text, button.action ? 1 : 0.4F);
    Rect inside = Rect::around(rect.centre(), rect.width, ui.px(38)).snapped();
    ui.canvas().text(button.label, inside.cut_bottom(ui.px(16)),
                     ui.small().in(color).aligned(Align::Centre));
    draw_icon(ui.canvas(), button.icon, inside.centre(), ui.px(20), color);
}

void draw_list_background(const Ui& ui, const Rect& rect) {
    draw_background(ui, {rect, ui.px(8)}, mix(ui.theme().panel, ui.theme().table, 0.6F));
}

void draw_toggle(Ui& ui, const Rect& rect, const std::string& id, const std::string& label,
                 bool is_on, const std::function<void()>& toggle) {
    const Theme& theme = ui.theme();
    draw_control(ui, {id, rect, toggle}, pure_black.faded(0));
    Rect row = rect.inset(ui.px(8), 0);
    const Rect track = Rect::around(row.cut_right(ui.px(36)).centre(), ui.px(36), ui.px(20));
    draw_background(ui, {track, track.height},
                    is_on ? theme.accent : mix(theme.raised, theme.text, 0.15F));
    ui.canvas().fill(Circle{track.centre() + Point{ui.px(is_on ? 8 : -8), 0}, ui.px(7)},
                     is_on ? theme.on_accent : theme.text);
    draw_label(ui, label, row, ui.body());
}

void draw_segments(Ui& ui, const Rect& rect, const Picker& picker,
                   const std::vector<std::string>& labels) {
    const Theme& theme = ui.theme();
    // Each segment is as wide as its label, plus an equal share of what is left.
    Fonts& fonts = ui.canvas().fonts();
    const std::string all = std::accumulate(labels.begin(), labels.end(), std::string{});
    const TextStyle plain = style_to_fit(ui, all, rect.width - ui.px(12) * real(labels.size()));
    const float spare = (rect.width - fonts.width(all, plain.bold())) / real(labels.size());
    if (spare < ui.px(6)) {
        const auto index = static_cast<std::size_t>(picker.value - picker.min);
        draw_stepper(ui, rect, picker, index < labels.size() ? labels[index] : "");
        return;
    }
    const ControlState state = add_picker(ui, rect, picker);
    draw_background(ui, {rect, ui.px(8)}, theme.raised);
    Rect rest = rect;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const int value = picker.min + static_cast<int>(i);
        const bool is_chosen = value == picker.value;
        const Rect segment = rest.cut_left(
            i + 1 < labels.size() ? std::round(fonts.width(labels[i], plain.bold()) + spare)
                                  : rest.width);
        draw_control(ui,
                     {.id = part_id(picker.id, i),
                      .rect = segment,
                      .activate = [set = picker.set, value] { set(value); },
                      .takes_focus = false},
                     theme.accent.faded(is_chosen ? 1 : 0));
        ui.canvas().text(labels[i], segment, is_chosen ? plain.bold().in(theme.on_accent) : plain);
    }
    if (state.is_focused) {
        draw_focus_ring(ui, rect);
    }
}

void draw_stepper(Ui& ui, const Rect& rect, const Picker& picker, const std::string& label) {
    const Theme& theme = ui.theme();
    const ControlState state = add_picker(ui, rect, picker);
    draw_background(ui, {rect, ui.px(8)}, theme.raised);
    Rect middle = rect;
    for (const int step : {-1, 1}) {
        const Rect end = step < 0 ? middle.cut_left(ui.px(40)) : middle.cut_right(ui.px(40));
        const bool can_step = picker.value != (step < 0 ? picker.min : picker.max);
        Control control{
            .id = picker.id + (step < 0 ? ".less" : ".more"), .rect = end, .takes_focus = false};
        if (can_step) {
            control.activate = [picker, step] { picker.set(picker.value + step); };
        }
        draw_control(ui, std::move(control), theme.raised);
        draw_icon(ui.canvas(), step < 0 ? Icon::Left : Icon::Right, end.centre(), ui.px(18),
                  mix(theme.raised, theme.text, can_step ? 1 : 0.25F));
    }
    draw_label(ui, label, middle, ui.body().aligned(Align::Centre));
    if (state.is_focused) {
        draw_focus_ring(ui, rect);
    }
}

void draw_swatches(Ui& ui, const Rect& rect, const Picker& picker,
                   const std::vector<Swatch>& swatches) {
    const ControlState state = add_picker(ui, rect, picker);
    for (std::size_t i = 0; i < swatches.size(); ++i) {
        const int value = picker.min + static_cast<int>(i);
        const auto& [name, color] = swatches[i];
        const Rect cell = rect.column(i, swatches.size());
        draw_control(ui,
                     {.id = part_id(picker.id, i),
                      .rect = cell,
                      .activate = [set = picker.set, value] { set(value); },
                      .tooltip = name,
                      .takes_focus = false},
                     pure_black.faded(0));
        const Circle sample{cell.centre(), std::min(ui.px(14), cell.width / 2)};
        ui.canvas().fill(sample, color);
        ui.canvas().fill(Outline{sample, ui.px(1)}, ui.theme().text.faded(0.45F));
        if (value == picker.value) {
            draw_icon(ui.canvas(), Icon::Check, sample.centre, ui.px(20), ink_on(color));
        }
    }
    if (state.is_focused) {
        draw_focus_ring(ui, rect);
    }
}

void draw_slider(Ui& ui, const Rect& rect, const Picker& picker) {
    const Theme& theme = ui.theme();
    const Rect run = rect.inset(ui.px(12), rect.height / 2);
    const float span = real(std::max(1, picker.max - picker.min));
    const auto drag = [=](Point at) {
        const float share = std::clamp((at.x - run.x) / std::max(1.F, run.width), 0.F, 1.F);
        picker.set(picker.min + rounded(share * span));
    };
    const ControlState state =
        ui.add({picker.id, rect, {}, {}, stepping(picker), drag, stepping(picker)});

    const Point knob = run.corner() + Point{run.width * real(picker.value - picker.min) / span, 0};
    ui.canvas().fill(Stroke{{run.corner(), {run.right(), run.y}}, ui.px(4)},
                     mix(theme.raised, theme.text, theme.has_outlines ? 0.5F : 0.15F));
    ui.canvas().fill(Stroke{{run.corner(), knob}, ui.px(4)}, theme.accent);
    ui.canvas().fill(Circle{knob, ui.px(state.is_hovered ? 10 : 9)}, theme.accent);
    if (state.is_focused) {
        draw_focus_ring(ui, rect);
    }
}

}  // namespace parlor::render
