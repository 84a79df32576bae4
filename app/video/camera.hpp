#pragma once

#include <memory>
#include <optional>

#include "app/catalog.hpp"
#include "render/views/view.hpp"

namespace parlor {

/// Takes pictures of a game's board as the window would draw it, with no display.
class Camera {
public:
    /// The board fills as much as it can of `area`, in a picture of `size`.
    Camera(const CatalogEntry& entry, Extent size, const Rect& area);
    /// For pictures that are all board, in the shape that `state` gives it. Sides are rounded down
    /// to a multiple of `step`. Throws InputError if the board is too large to draw.
    [[nodiscard]] static Camera fitted_to(const CatalogEntry& entry, const State& state,
                                          int longer_side, int step = 1);

    /// Starts to show the match's last move, and says how long that takes.
    Seconds animate_last_move(const Match& match);
    /// `elapsed` is the time since that began; without it the board is at rest.
    const Image& shoot(const Match& match, std::optional<Seconds> elapsed = {});

    /// For adding to the latest picture.
    [[nodiscard]] Canvas canvas() { return {picture_, *fonts_}; }
    [[nodiscard]] const Image& picture() const { return picture_; }
    [[nodiscard]] Scene scene(const Match& match) const;

private:
    std::unique_ptr<View> view_;
    std::unique_ptr<Fonts> fonts_;
    Image picture_;
    Rect area_;
};

}  // namespace parlor
