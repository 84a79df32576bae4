#include "app/ui/screens/common/notice_list.hpp"

namespace parlor::app::ui {

void draw_notices(Ui& ui, const Rect& rect, Scroller& scroller,
                  const std::vector<Notice>& notices) {
    const float gap = ui.px(8);
    const bool is_roomy = rect.height >= ui.px(240);
    const auto height_of = [&](const Notice& notice, float width) {
        return notice_height(ui, notice, width,
                             is_roomy && width >= ui.px(280) ? ui.body() : ui.small());
    };
    const auto total_height = [&](float width) {
        float total = -gap;
        for (const Notice& notice : notices) {
            total += height_of(notice, width) + gap;
        }
        return total;
    };
    scroller.draw_page(ui, "notices", rect, total_height, [&](Rect page) {
        for (const Notice& notice : notices) {
            draw_notice(ui, page.cut_top(height_of(notice, page.width)), notice);
            page.cut_top(gap);
        }
    });
}

}  // namespace parlor::app::ui
