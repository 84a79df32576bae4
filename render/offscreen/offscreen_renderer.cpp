#include "render/offscreen/offscreen_renderer.hpp"

#include <algorithm>

namespace parlor::render {

OffscreenRenderer::OffscreenRenderer(std::unique_ptr<View> view, Extent size, const Rect& area)
    : view_{std::move(view)},
      fonts_{std::make_unique<Fonts>()},
      picture_{size.width, size.height},
      area_{area} {}

OffscreenRenderer OffscreenRenderer::fitted_to(std::unique_ptr<View> view, const Match& match,
                                               int longer_side, int step) {
    // A record of a match between engines may be of a board too large to draw.
    static_cast<void>(
        resolve_options(match.game().info().options, match.state().options(), Frontend::Screen));
    const float aspect = view->aspect(match.state());
    const Extent size{rounded(real(longer_side) * std::min(aspect, 1.0F)) / step * step,
                      rounded(real(longer_side) / std::max(aspect, 1.0F)) / step * step};
    return {std::move(view), size, {0, 0, real(size.width), real(size.height)}};
}

Seconds OffscreenRenderer::animate_last_move(const Match& match) {
    return view_->animate_last_move(scene(match)).length;
}

const Image& OffscreenRenderer::draw(const Match& match, std::optional<Seconds> elapsed) {
    Scene shown = scene(match);
    shown.elapsed = elapsed;
    canvas().fill(canvas().bounds(), shown.theme.table);
    view_->draw(canvas(), shown);
    return picture_;
}

Scene OffscreenRenderer::scene(const Match& match) const {
    return {.match = match, .theme = themes().front(), .area = area_, .is_flipped = is_flipped_};
}

}  // namespace parlor::render
