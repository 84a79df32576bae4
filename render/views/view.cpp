#include "render/views/view.hpp"

#include "render/views/disc.hpp"

namespace parlor {

void View::draw_emblem(Canvas canvas, const Scene& scene, Seat seat, const Rect& box) {
    const Circle disc{box.centre(), box.height * 0.42F};
    // A ring keeps a black piece from sinking into the dark panel.
    canvas.fill(Circle{disc.centre, box.height / 2}, scene.theme.dark_square);
    draw_disc(canvas, disc, palette(scene.state(), seat).primary, scene.theme);
}

}  // namespace parlor
