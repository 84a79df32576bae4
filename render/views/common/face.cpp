#include "render/views/common/face.hpp"

namespace parlor::render {

void draw_face(Canvas canvas, const Circle& head, bool is_computer, Color skin, Color ink) {
    const auto at = [&](float x, float y) { return head.centre + Point{x, y} * head.radius; };
    const float line = std::max(1.F, head.radius * 0.15F);
    if (is_computer) {
        canvas.fill(Stroke{{at(0, -0.9F), at(0, -0.5F)}, line}, skin);
        canvas.fill(Circle{at(0, -0.88F), head.radius * 0.15F}, skin);
        canvas.fill(RoundedRect{Rect::around(at(0, 0.18F), head.radius * 1.8F, head.radius * 1.45F),
                                head.radius * 0.3F},
                    skin);
        canvas.fill(Stroke{{at(-0.35F, 0.52F), at(0.35F, 0.52F)}, line}, ink);
    } else {
        canvas.fill(head, skin);
        canvas.fill(Stroke{arc(head.centre, head.radius * 0.55F, 0.08F, 0.42F), line}, ink);
    }
    for (const float side : {-0.36F, 0.36F}) {
        canvas.fill(Circle{at(side, is_computer ? -0.02F : -0.22F), head.radius * 0.15F}, ink);
    }
}

}  // namespace parlor::render
