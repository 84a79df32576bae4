#include "render/widgets/icons.hpp"

namespace parlor::render {
namespace {

using Path = std::vector<Point>;
using Drawing = std::vector<Path>;

Path joined(Path first, const Path& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Drawing mirrored(Drawing drawing) {
    for (Path& path : drawing) {
        for (Point& point : path) {
            point.x = -point.x;
        }
    }
    return drawing;
}

/// On a grid of 24 units, with the origin in the middle.
Drawing drawing_of(Icon icon) {
    switch (icon) {
        case Icon::Plus: return {{{-7, 0}, {7, 0}}, {{0, -7}, {0, 7}}};
        case Icon::Undo:
            return {{{-3, -8}, {-8, -3}, {-3, 2}},
                    joined(joined({{-8, -3}}, arc({3, 2.5F}, 5.5F, -0.25F, 0.25F)), {{-1, 8}})};
        case Icon::Redo: return mirrored(drawing_of(Icon::Undo));
        case Icon::Bulb:
            return {joined(joined({{-3, 5}}, arc({0, -3}, 6.3F, 0.38F, 1.12F)), {{3, 5}, {-3, 5}}),
                    {{-2, 9}, {2, 9}}};
        case Icon::Flip:
            return {{{-5, 8}, {-5, -8}},
                    {{-9, -4}, {-5, -8}, {-1, -4}},
                    {{5, -8}, {5, 8}},
                    {{1, 4}, {5, 8}, {9, 4}}};
        case Icon::Flag: return {{{-6, 9}, {-6, -8}, {8, -8}, {5, -3.5F}, {8, 1}, {-6, 1}}};
        case Icon::Half:
            return {arc({0, 0}, 9, 0, 1), {{-4, -2.5F}, {4, -2.5F}}, {{-4, 2.5F}, {4, 2.5F}}};
        case Icon::Menu: return {{{-8, -6}, {8, -6}}, {{-8, 0}, {8, 0}}, {{-8, 6}, {8, 6}}};
        case Icon::Close: return {{{-6, -6}, {6, 6}}, {{6, -6}, {-6, 6}}};
        case Icon::Check: return {{{-7, 0}, {-2, 5}, {7, -5}}};
        case Icon::Left: return {{{3, -6}, {-3, 0}, {3, 6}}};
        case Icon::Right: return mirrored(drawing_of(Icon::Left));
        case Icon::Down: return {{{-6, -3}, {0, 3}, {6, -3}}};
        case Icon::First: return {{{6, -6}, {0, 0}, {6, 6}}, {{-5, -6}, {-5, 6}}};
        case Icon::Last: return mirrored(drawing_of(Icon::First));
        case Icon::Play: return {{{-5, -7}, {7, 0}, {-5, 7}, {-5, -7}}};
        case Icon::Panel:
            return {{{-9, -7}, {9, -7}, {9, 7}, {-9, 7}, {-9, -7}}, {{3, -7}, {3, 7}}};
        case Icon::Up: return {{{0, 8}, {0, -8}}, {{-6, -2}, {0, -8}, {6, -2}}};
        case Icon::Back: return {{{8, 0}, {-8, 0}}, {{-2, -6}, {-8, 0}, {-2, 6}}};
        case Icon::List:
            return {{{-8, -6}},          {{-8, 0}},         {{-8, 6}},
                    {{-3, -6}, {8, -6}}, {{-3, 0}, {8, 0}}, {{-3, 6}, {8, 6}}};
        case Icon::Page: return {{{-6, -9}, {2, -9}, {7, -4}, {7, 9}, {-6, 9}, {-6, -9}}};
        case Icon::Folder:
            return {{{-9, -7}, {-3, -7}, {-1, -4}, {9, -4}, {9, 7}, {-9, 7}, {-9, -7}}};
        case Icon::Speech:
            return {{{-9, -7}, {9, -7}, {9, 5}, {0, 5}, {-5, 9}, {-5, 5}, {-9, 5}, {-9, -7}}};
        case Icon::Send:
            return {{{-9, -6}, {9, -6}, {9, 7}, {-9, 7}, {-9, -6}}, {{-9, -6}, {0, 2}, {9, -6}}};
        case Icon::Pencil: return {{{-8, 8}, {-7, 3}, {4, -8}, {8, -4}, {-3, 7}, {-8, 8}}};
        case Icon::Bin:
            return {{{-8, -5}, {8, -5}}, {{-3, -9}, {3, -9}}, {{-6, -5}, {-5, 9}, {5, 9}, {6, -5}}};
        case Icon::Die:
            return {{{-8, -8}, {8, -8}, {8, 8}, {-8, 8}, {-8, -8}}, {{-4, -4}}, {{0, 0}}, {{4, 4}}};
        case Icon::None: break;
    }
    return {};
}

}  // namespace

void draw_icon(Canvas canvas, Icon icon, Point centre, float size, Color color) {
    const float unit = size / 24;
    for (Path& path : drawing_of(icon)) {
        for (Point& point : path) {
            point = centre + point * unit;
        }
        canvas.fill(Stroke{std::move(path), 2 * unit}, color);
    }
}

}  // namespace parlor::render
