#include "app/export/camera.hpp"

#include <algorithm>

namespace parlor::app {

Camera::Camera(const CatalogEntry& entry, Extent size, const render::Rect& area)
    : view_{entry.view_factory()()},
      fonts_{std::make_unique<render::Fonts>()},
      picture_{size.width, size.height},
      area_{area} {}

Camera Camera::fitted_to(const CatalogEntry& entry, const State& state, int longer_side, int step) {
    // A record of a match between engines may be of a board too large to draw.
    static_cast<void>(resolve_options(entry.info().options, state.options(), Frontend::Screen));
    const float aspect = entry.view_factory()()->aspect(state);
    const Extent size{
        render::rounded(render::real(longer_side) * std::min(aspect, 1.0F)) / step * step,
        render::rounded(render::real(longer_side) / std::max(aspect, 1.0F)) / step * step};
    return {entry, size, {0, 0, render::real(size.width), render::real(size.height)}};
}

render::Seconds Camera::animate_last_move(const Match& match) {
    return view_->animate_last_move(scene(match)).length;
}

const render::Image& Camera::shoot(const Match& match, std::optional<render::Seconds> elapsed) {
    render::Scene shown = scene(match);
    shown.elapsed = elapsed;
    canvas().fill(canvas().bounds(), shown.theme.table);
    view_->draw(canvas(), shown);
    return picture_;
}

render::Scene Camera::scene(const Match& match) const {
    return {.match = match, .theme = render::themes().front(), .area = area_};
}

}  // namespace parlor::app
