#include "app/video/camera.hpp"

#include <algorithm>

namespace parlor {

Camera::Camera(const CatalogEntry& entry, Extent size, const Rect& area)
    : view_{entry.view_factory()()},
      fonts_{std::make_unique<Fonts>()},
      picture_{size.width, size.height},
      area_{area} {}

Camera Camera::fitted_to(const CatalogEntry& entry, const State& state, int longer_side, int step) {
    // A record of a match between engines may be of a board too large to draw.
    static_cast<void>(resolve_options(entry.info().options, state.options(), Venue::Screen));
    const float aspect = entry.view_factory()()->aspect(state);
    const Extent size{rounded(real(longer_side) * std::min(aspect, 1.0F)) / step * step,
                      rounded(real(longer_side) / std::max(aspect, 1.0F)) / step * step};
    return {entry, size, {0, 0, real(size.width), real(size.height)}};
}

Seconds Camera::animate_last_move(const Match& match) {
    return view_->animate_last_move(scene(match)).length;
}

const Image& Camera::shoot(const Match& match, std::optional<Seconds> elapsed) {
    Scene shown = scene(match);
    shown.elapsed = elapsed;
    canvas().fill(canvas().bounds(), shown.theme.table);
    view_->draw(canvas(), shown);
    return picture_;
}

Scene Camera::scene(const Match& match) const {
    Scene scene{.match = match, .theme = themes().front(), .area = area_};
    for (const Switch& setting : view_->switches()) {
        if (setting.is_on_by_default) {
            scene.switches.insert(setting.key);
        }
    }
    return scene;
}

}  // namespace parlor
