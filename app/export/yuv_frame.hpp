#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/core/cell.hpp"
#include "render/canvas/image.hpp"

namespace parlor::app {

/// A picture as video encoders take it: planar YUV 4:2:0, by BT.601. Little of a board changes from
/// one frame to the next, so converting only what has is many times quicker than leaving it to
/// ffmpeg.
class YuvFrame {
public:
    /// Both sides must be even. It starts out black.
    explicit YuvFrame(Extent size);

    /// `image` must be of the frame's size.
    void update(const render::Image& image);
    [[nodiscard]] std::span<const std::uint8_t> bytes() const { return planes_; }

private:
    /// The two by two pixels from (x, y), which share their colour.
    void convert_block(const render::Image& image, int x, int y);

    render::Image shown_;
    std::vector<std::uint8_t> planes_;
};

}  // namespace parlor::app
