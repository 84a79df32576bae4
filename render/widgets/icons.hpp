#pragma once

#include <cstdint>

#include "render/canvas/canvas.hpp"

namespace parlor::render {

enum class Icon : std::uint8_t {
    None,
    Plus,
    Undo,
    Redo,
    Bulb,
    Flip,
    Flag,
    Half,
    Menu,
    Close,
    Check,
    Left,
    Right,
    Down,
    First,
    Last,
    Play,
    Panel,
    Up,
    Back,
    List,
    Page,
    Folder,
    Speech,
    Send,
    Pencil,
    Bin,
    Die,
};

/// Line art, `size` pixels square.
void draw_icon(Canvas canvas, Icon icon, Point centre, float size, Color color);

}  // namespace parlor::render
