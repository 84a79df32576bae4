#pragma once

#include "engine/ludo/position.hpp"
#include "render/canvas/canvas.hpp"
#include "render/style/theme.hpp"
#include "render/views/ludo/engine_names.hpp"

// The signs that say what a square does.
namespace parlor::render::views::ludo {

enum class SquareSign : std::uint8_t { None, Star, Globe, Shield };

/// A start has a shield where it protects its own colour, and so has every shared safe square.
[[nodiscard]] SquareSign sign_on(int place, const Setup& setup);

/// A star or a shield is filled with `color`.
void draw_sign(Canvas canvas, SquareSign sign, const Circle& within, Color color,
               const Theme& theme);

inline constexpr Color star_gold = Color::hex("#D9A22E");

}  // namespace parlor::render::views::ludo
