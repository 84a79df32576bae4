#include "app/ui/dialogs/game_pictures.hpp"

#include "app/ui/dialogs/rule_picture.hpp"

namespace parlor::app::ui {

void GamePictures::draw(const Ui& ui, const Rect& rect, const CatalogEntry& entry) {
    if (rect.overlap(ui.canvas().clip()).empty()) {
        return;
    }
    // The person's own colours are for the seats of the game that is shown.
    const Theme& theme = theme_named(ui.theme().name);
    const int side = rounded(std::min(rect.width, rect.height));
    const auto paint = [&](Canvas blank) {
        paint_rule_picture(blank, theme, entry, entry.picture());
    };
    ui.canvas().draw_centred(pictures_.get(&entry, {side, side}, theme, ui.canvas().fonts(), paint),
                             rect.centre());
}

}  // namespace parlor::app::ui
