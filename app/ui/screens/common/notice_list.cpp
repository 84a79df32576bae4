#include "app/ui/screens/common/notice_list.hpp"

#include <cmath>

namespace parlor::app::ui {

void draw_notices(Ui& ui, const Rect& rect, Scroller& scroller,
                  const std::vector<Notice>& notices) {
    const float gap = ui.px(8);
    const bool is_roomy = rect.height >= ui.px(240);
    const auto height_of = [&](const Notice& notice, float width) {
        // `draw_notice` takes the small type where the usual one would not fit.
        const TextStyle style = is_roomy && width >= ui.px(280) ? ui.body() : ui.small();
        return std::ceil(ui.px(46) +
                         ui.canvas().paragraph_height(notice.text, width - ui.px(24), style));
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
