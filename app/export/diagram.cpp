#include "app/export/diagram.hpp"

#include "app/export/file_formats.hpp"
#include "engine/core/error.hpp"
#include "render/offscreen/offscreen_renderer.hpp"

namespace parlor::app {

std::string diagram_bytes(const Record& record, const std::filesystem::path& path,
                          std::size_t longer_side, const render::DiagramStyle& style) {
    if (style.caption.size() > longest_caption_bytes) {
        throw InputError{
            tr("a caption holds at most {limit} bytes", {{"limit", longest_caption_bytes}})};
    }
    const auto side = static_cast<int>(longer_side);
    const bool is_svg = ending_of(path) == drawing_ending;
    auto renderer =
        render::OffscreenRenderer::fitted_to(record.entry->view_factory()(), record.match, side);
    render::Fonts& fonts = renderer.canvas().fonts();

    // A PNG in colour shows the window's own board, so its figure has only the caption.
    const bool is_flat = is_svg || style.is_monochrome;
    render::Figure figure =
        is_flat
            ? render::board_figure(renderer.view().plain_board(record.match.state()), style, side)
            : render::Figure{{renderer.picture().width(), renderer.picture().height()}};
    render::add_caption(figure, style.caption, fonts);
    if (is_svg) {
        return render::encode_svg(figure);
    }
    render::Image picture{figure.size.width, figure.size.height};
    const render::Canvas canvas{picture, fonts};
    if (!is_flat) {
        renderer.set_flipped(style.is_flipped);
        canvas.draw(renderer.draw(record.match), {});
    }
    render::paint(canvas, figure);
    return render::encode_png(std::move(picture));
}

}  // namespace parlor::app
