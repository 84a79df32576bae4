#pragma once

#include <memory>
#include <optional>

#include "render/views/common/view.hpp"

namespace parlor::render {

/// Draws a game's board into an image, as the window would in its default theme. It needs no
/// display. Diagrams, videos and the Python module all use it.
class OffscreenRenderer {
public:
    /// The board fills as much as it can of `area`, in a picture of `size`.
    OffscreenRenderer(std::unique_ptr<View> view, Extent size, const Rect& area);
    /// For pictures that are all board, in the shape of the match's board. Sides are rounded down
    /// to a multiple of `step`. Throws InputError if the board is too large to draw.
    [[nodiscard]] static OffscreenRenderer fitted_to(std::unique_ptr<View> view, const Match& match,
                                                     int longer_side, int step = 1);

    [[nodiscard]] const View& view() const { return *view_; }
    void set_flipped(bool is_flipped) { is_flipped_ = is_flipped; }

    /// Starts to animate the match's last move, and returns how long that takes.
    Seconds animate_last_move(const Match& match);
    /// `elapsed` is the time since that animation began; without it the board is at rest.
    const Image& draw(const Match& match, std::optional<Seconds> elapsed = {});

    /// For adding to the latest picture.
    [[nodiscard]] Canvas canvas() { return {picture_, *fonts_}; }
    [[nodiscard]] const Image& picture() const { return picture_; }
    [[nodiscard]] Scene scene(const Match& match) const;

private:
    std::unique_ptr<View> view_;
    std::unique_ptr<Fonts> fonts_;
    Image picture_;
    Rect area_;
    bool is_flipped_ = false;
};

}  // namespace parlor::render
