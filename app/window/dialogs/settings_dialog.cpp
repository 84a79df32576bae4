#include "app/window/dialogs/settings_dialog.hpp"

#include "engine/core/text.hpp"
#include "render/widgets/surfaces.hpp"

namespace parlor {

void SettingsDialog::draw(Ui& ui) {
    Rect rect = draw_dialog(ui, "Settings", ui.px(448), ui.px(244), desk_.overlay_closer());
    const auto choose = [&](const std::string& label, std::string Settings::*setting,
                            const auto& choices, std::ptrdiff_t chosen, const auto& title_of) {
        std::vector<std::string> titles(choices.size());
        std::ranges::transform(choices, titles.begin(), title_of);
        const auto set = [this, setting, first = choices.data()](int index) {
            desk_.change_settings(
                [&](Settings& settings) { settings.*setting = first[index].name; });
        };
        Rect row = rect.cut_top(ui.px(56)).cut_top(ui.px(40));
        ui.canvas().text(label, row.cut_left(ui.px(96)).inset(ui.px(8), 0), ui.body());
        draw_segments(
            ui, row, {label, static_cast<int>(chosen), 0, static_cast<int>(titles.size()) - 1, set},
            titles);
    };
    const auto toggle = [&](const std::string& label, bool Settings::*setting) {
        const bool is_on = desk_.settings().*setting;
        draw_toggle(ui, rect.cut_top(ui.px(44)), label, is_on, [this, setting, is_on] {
            desk_.change_settings([&](Settings& settings) { settings.*setting = !is_on; });
        });
    };

    choose("Theme", &Settings::theme, themes(), &desk_.theme() - themes().data(),
           [](const Theme& theme) { return std::string{theme.title}; });
    choose("Speed", &Settings::speed, speeds,
           static_cast<std::ptrdiff_t>(desk_.settings().speed_index()),
           [](const Speed& speed) { return capitalized(speed.name); });
    toggle("Mute", &Settings::is_muted);
    toggle("Label every square", &Settings::shows_labels);
    toggle("Coach: warn me before a blunder stands", &Settings::has_coach);
}

}  // namespace parlor
