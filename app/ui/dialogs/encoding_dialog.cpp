#include "app/ui/dialogs/encoding_dialog.hpp"

#include <array>

#include "engine/core/translation.hpp"
#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {
namespace {

struct EncodingChoice {
    std::string_view title;
    std::string_view name;
};

constexpr auto encoding_choices = std::to_array<EncodingChoice>({
    {tr_later("Unicode"), "UTF-8"},
    {tr_later("Western European"), "windows-1252"},
    {tr_later("Cyrillic"), "windows-1251"},
    {tr_later("Central European"), "windows-1250"},
    {tr_later("Baltic"), "windows-1257"},
    {tr_later("Greek"), "windows-1253"},
    {tr_later("Turkish"), "windows-1254"},
    {tr_later("Hebrew"), "windows-1255"},
    {tr_later("Cyrillic, from Unix"), "KOI8-R"},
    {tr_later("Cyrillic, from DOS"), "IBM866"},
    {tr_later("Western European, from DOS"), "IBM850"},
    {tr_later("Western European, from an old Mac"), "macintosh"},
    {tr_later("Unicode, from Windows"), "UTF-16LE"},
    {tr_later("Unicode, big-endian"), "UTF-16BE"},
});

}  // namespace

EncodingDialog::EncodingDialog(std::string current, std::function<void(const std::string&)> choose)
    : current_{std::move(current)}, choose_{std::move(choose)} {}

void EncodingDialog::draw(Ui& ui) {
    Rect rect = draw_dialog(ui, tr("Encoding"), ui.px(480), ui.px(480), closer());
    const std::string help =
        tr("The file was read as {encoding}. If names look wrong, choose another, and it is read "
           "again.",
           {{"encoding", current_}});
    const float height = ui.canvas().paragraph_height(help, rect.width, ui.body());
    ui.canvas().paragraph(help, rect.cut_top(height + ui.px(12)), ui.body());

    const auto draw_choice = [&](std::size_t index, Rect row) {
        const EncodingChoice& choice = encoding_choices.at(index);
        const Rect tick = row.cut_left(ui.px(28));
        if (choice.name == current_) {
            draw_icon(ui.canvas(), Icon::Check, tick.centre(), ui.px(20), ui.theme().accent);
        }
        ui.canvas().text(choice.name, row.cut_right(ui.px(112)), ui.small().aligned(Align::Right));
        ui.canvas().text(tr(choice.title), row, ui.body());
    };
    const auto choose = [this](std::size_t index) {
        close();
        choose_(std::string{encoding_choices.at(index).name});
    };
    list_.draw(ui, "encodings", rect,
               {encoding_choices.size(), ui.px(40), draw_choice, choose, ""});
    ui.set_default("encodings");
}

}  // namespace parlor::app::ui
