#include "app/ui/shell/debug_box.hpp"

#include "engine/core/encoding.hpp"

namespace parlor::app::ui {

void draw_debug_box(const Ui& ui, const std::vector<std::string>& lines) {
    const TextStyle style{ui.px(11), pure_white};
    const Point cell{ui.px(8), ui.px(15)};
    Point start{ui.px(4), ui.px(4)};
    for (std::string_view line : lines) {
        for (Point at = start; !line.empty(); at.x += cell.x) {
            const std::string_view character = line.substr(0, first_plain_character(line).size);
            const Rect box{at.x, at.y, cell.x, cell.y};
            ui.canvas().fill(box, pure_black.faded(0.82F));
            ui.canvas().text_at(character, box.centre(), style);
            line.remove_prefix(std::max<std::size_t>(character.size(), 1));
        }
        start.y += cell.y;
    }
}

}  // namespace parlor::app::ui
