#include "render/widgets/scroller.hpp"

#include <utility>

namespace parlor::render {
namespace {

constexpr float scroll_bar_width = 12;

}  // namespace

void Scroller::draw(Ui& ui, const std::string& id, const Rect& rect, float contents_height,
                    const std::function<void(Rect)>& draw_contents) {
    const float hidden = std::max(0.F, contents_height - rect.height);
    offset_ = std::round(std::clamp(offset_, 0.0, static_cast<double>(hidden)));
    const auto scroll = [this](float pixels) { scroll_by(pixels); };
    ui.add({.id = id,
            .rect = rect,
            .scroll = [scroll, notch = ui.px(64)](int step) { scroll(-notch * real(step)); },
            .pan = hidden > 0 ? std::function{scroll} : nullptr});
    Rect view = rect;
    if (hidden > 0) {
        draw_bar(ui, id, view.cut_right(ui.px(scroll_bar_width)), contents_height);
    }
    ui.within(view, scroll, [&] {
        draw_contents({view.x, view.y - real(offset_), view.width, contents_height});
    });
}

void Scroller::draw_page(Ui& ui, const std::string& id, const Rect& rect,
                         const std::function<float(float)>& height_for,
                         const std::function<void(Rect)>& draw_contents) {
    const float height = height_for(rect.width);
    draw(ui, id, rect,
         height > rect.height ? std::max(height, height_for(rect.width - ui.px(scroll_bar_width)))
                              : height,
         draw_contents);
}

void Scroller::draw_rows(Ui& ui, const std::string& id, const Rect& rect, std::size_t count,
                         float row_height, const std::function<void(std::size_t, Rect)>& draw_row) {
    const auto top_of = [&](std::size_t row) {
        return static_cast<double>(row) * static_cast<double>(row_height);
    };
    if (const auto rows = std::exchange(wanted_rows_, std::nullopt)) {
        offset_ =
            std::min(std::max(offset_, top_of(rows->second) - static_cast<double>(rect.height)),
                     top_of(rows->first));
    }
    draw(ui, id, rect, real(top_of(count)), [&](Rect contents) {
        for (auto row = static_cast<std::size_t>(offset_ / top_of(1));
             row < count && real(top_of(row) - offset_) < rect.height; ++row) {
            draw_row(row,
                     {rect.x, rect.y + real(top_of(row) - offset_), contents.width, row_height});
        }
    });
}

void Scroller::draw_bar(Ui& ui, const std::string& id, const Rect& track, float contents_height) {
    const float hidden = contents_height - track.height;
    const float length = std::max(ui.px(24), track.height * track.height / contents_height);
    const float travel = std::max(1.F, track.height - length);
    const auto drag = [=, this](Point at) {
        offset_ = static_cast<double>((at.y - track.y - length / 2) / travel * hidden);
    };
    const ControlState state = ui.add({.id = id + ".bar", .rect = track, .drag = drag});
    const Rect thumb{track.right() - ui.px(6), track.y + travel * real(offset_) / hidden, ui.px(5),
                     length};
    ui.canvas().fill(RoundedRect{thumb, thumb.width},
                     ui.theme().text.faded(state.is_hovered || state.is_pressed ? 0.5F : 0.25F));
}

}  // namespace parlor::render
