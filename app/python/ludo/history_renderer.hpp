#pragma once

#include <functional>
#include <vector>

#include "app/export/video_writer.hpp"
#include "app/python/ludo/engine_names.hpp"
#include "app/python/ludo/history.hpp"
#include "render/offscreen/offscreen_renderer.hpp"
#include "render/views/ludo/board.hpp"
#include "render/views/ludo/pieces.hpp"

namespace parlor::app::python {

/// Draws LUDOpy's pictures with the window's view: the board, and beside it the round and the die.
class HistoryRenderer {
public:
    explicit HistoryRenderer(Extent size);

    /// The last moment, with the rolls and the move that led to it.
    [[nodiscard]] const render::Image& picture(const History& history);
    /// A frame for each moment. `on_frame` is told how many are done, and may throw to stop.
    void write_video(const History& history, VideoWriter& video,
                     const std::function<void(std::size_t)>& on_frame);

    /// These three build a picture up in layers. `places` has a list of any length for each colour.
    [[nodiscard]] const render::Image& empty_board(RuleSet rule_set, bool shows_labels);
    void draw_pieces(render::Image& image, RuleSet rule_set,
                     const std::vector<std::vector<int>>& places);
    void draw_panel(render::Image& image, const Moment& moment);

private:
    void draw_moment(const Match& match, const Moment& moment);
    void draw_panel(render::Canvas canvas, const Moment& moment) const;

    render::Rect panel_;
    render::OffscreenRenderer renderer_;
    render::views::ludo::BoardPainter board_;
    render::views::ludo::PiecePainter pieces_;
};

}  // namespace parlor::app::python
