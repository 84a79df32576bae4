#pragma once

#include <functional>
#include <string>

#include "render/widgets/ui.hpp"

// What floats above the rest: cards, dialogs, toasts and tooltips.
namespace parlor::render {

/// A rounded sheet with a shadow, which keeps clicks from what lies under it.
void draw_card(Ui& ui, const Rect& rect, Color color);

/// Covers every control so far; a click outside what is drawn next calls `dismiss`.
void draw_backdrop(Ui& ui, float darkness, const std::function<void()>& dismiss);

enum class Placement : std::uint8_t {
    Centre,
    /// In a corner, with nothing dimmed, for a dialog that is about the board.
    Aside,
};

/// A modal card with a title and a close button. Its contents get up
/// to `width` by `height` pixels, in the rectangle returned.
[[nodiscard]] Rect draw_dialog(Ui& ui, const std::string& title, float width, float height,
                               const std::function<void()>& dismiss,
                               Placement placement = Placement::Centre);

/// The width that `draw_dialog` gives to contents that ask for `width`.
[[nodiscard]] float dialog_width(const Ui& ui, float width);

/// At the top of `area`. Clicks go through it.
void draw_toast(const Ui& ui, const Rect& area, const std::string& message, float opacity);

void draw_tooltip(const Ui& ui, const Control& owner);

}  // namespace parlor::render
