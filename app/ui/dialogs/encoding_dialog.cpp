#include "app/ui/dialogs/encoding_dialog.hpp"

#include <array>

#include <fmt/format.h>

#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {
namespace {

struct EncodingChoice {
    std::string_view title;
    std::string_view name;
};

constexpr auto encoding_choices = std::to_array<EncodingChoice>({
    {"Unicode", "UTF-8"},
    {"Western European", "windows-1252"},
    {"Cyrillic", "windows-1251"},
    {"Central European", "windows-1250"},
    {"Baltic", "windows-1257"},
    {"Greek", "windows-1253"},
    {"Turkish", "windows-1254"},
    {"Hebrew", "windows-1255"},
    {"Cyrillic, from Unix", "KOI8-R"},
    {"Cyrillic, from DOS", "IBM866"},
    {"Western European, from DOS", "IBM850"},
    {"Western European, from an old Mac", "macintosh"},
    {"Unicode, from Windows", "UTF-16LE"},
    {"Unicode, big-endian", "UTF-16BE"},
});

}  // namespace

EncodingDialog::EncodingDialog(Desk& desk, std::string current,
                               std::function<void(const std::string&)> choose)
    : desk_{desk}, current_{std::move(current)}, choose_{std::move(choose)} {}

void EncodingDialog::draw(Ui& ui) {
    Rect rect = draw_dialog(ui, "Encoding", ui.px(480), ui.px(480), desk_.overlay_closer());
    const std::string help = fmt::format(
        "The file was read as {}. If names look wrong, choose another, and it is read again.",
        current_);
    const float height = ui.canvas().paragraph_height(help, rect.width, ui.body());
    ui.canvas().paragraph(help, rect.cut_top(height + ui.px(12)), ui.body());

    const auto draw_choice = [&](std::size_t index, Rect row) {
        const EncodingChoice& choice = encoding_choices.at(index);
        const Rect tick = row.cut_left(ui.px(28));
        if (choice.name == current_) {
            draw_icon(ui.canvas(), Icon::Check, tick.centre(), ui.px(20), ui.theme().accent);
        }
        ui.canvas().text(choice.name, row.cut_right(ui.px(112)), ui.small().aligned(Align::Right));
        ui.canvas().text(choice.title, row, ui.body());
    };
    const auto choose = [this](std::size_t index) {
        desk_.close_overlay();
        choose_(std::string{encoding_choices.at(index).name});
    };
    list_.draw(ui, "Encodings", rect,
               {encoding_choices.size(), ui.px(40), draw_choice, choose, ""});
    ui.set_default("Encodings");
}

}  // namespace parlor::app::ui
