#pragma once

#include <string_view>

#include "render/views/ludo/engine_names.hpp"
#include "render/views/ludo/move_animation.hpp"

// What is drawn on the board to explain it.
namespace parlor::render::views::ludo {

/// A bright ring with a dark edge, which shows on any square.
void draw_halo(Canvas canvas, const Circle& around, float unit, Color color);

/// A few words on a dark tab, as near to `centre` as the board allows. Left out on a tiny board.
void draw_tag(Canvas canvas, const Geometry& geometry, std::string_view text, Point centre,
              Color ink);

/// Each yard's player, if the scene has players.
void draw_name_plates(Canvas canvas, const Scene& scene, const Geometry& geometry);

/// A small copy of each sign that a piece is standing on.
void draw_covered_signs(Canvas canvas, const Theme& theme, const Geometry& geometry,
                        const Position& position);

/// The squares over which the latest piece to move went.
void draw_trail(Canvas canvas, const Scene& scene, const Geometry& geometry);

/// The way that `piece` would go, where it would end, and who would be sent home.
void draw_preview(Canvas canvas, const Scene& scene, const Geometry& geometry, std::size_t piece,
                  PiecePainter& painter);

void draw_suggestions(Canvas canvas, const Scene& scene, const Geometry& geometry);

/// For the debug overlay: every place as the mover counts it, and every piece's number.
void draw_labels(Canvas canvas, const Geometry& geometry, const Position& position);

}  // namespace parlor::render::views::ludo
