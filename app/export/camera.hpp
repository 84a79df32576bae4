#pragma once

#include <memory>
#include <optional>

#include "app/session/catalog_entry.hpp"
#include "render/views/common/view.hpp"

namespace parlor::app {

/// Takes pictures of a game's board as the window would draw it, with no display.
class Camera {
public:
    /// The board fills as much as it can of `area`, in a picture of `size`.
    Camera(const CatalogEntry& entry, Extent size, const render::Rect& area);
    /// For pictures that are all board, in the shape that `state` gives it. Sides are rounded down
    /// to a multiple of `step`. Throws InputError if the board is too large to draw.
    [[nodiscard]] static Camera fitted_to(const CatalogEntry& entry, const State& state,
                                          int longer_side, int step = 1);

    /// Starts to show the match's last move, and says how long that takes.
    render::Seconds animate_last_move(const Match& match);
    /// `elapsed` is the time since that began; without it the board is at rest.
    const render::Image& shoot(const Match& match, std::optional<render::Seconds> elapsed = {});

    /// For adding to the latest picture.
    [[nodiscard]] render::Canvas canvas() { return {picture_, *fonts_}; }
    [[nodiscard]] const render::Image& picture() const { return picture_; }
    [[nodiscard]] render::Scene scene(const Match& match) const;

private:
    std::unique_ptr<render::View> view_;
    std::unique_ptr<render::Fonts> fonts_;
    render::Image picture_;
    render::Rect area_;
};

}  // namespace parlor::app
