#include "render/widgets/charts.hpp"

#include <numeric>

#include <fmt/format.h>

#include "render/widgets/controls.hpp"

namespace parlor::render {
namespace {

/// How far up the top edge of a band is, from 0 to 1.
float stacked_height(const std::vector<double>& shares, std::size_t band) {
    const auto end = shares.begin() + static_cast<std::ptrdiff_t>(band) + 1;
    const double whole = std::accumulate(shares.begin(), shares.end(), 1e-9);
    return real(std::accumulate(shares.begin(), end, 0.0) / whole);
}

/// One column of pixels, `step` steps along. Its bands' edges are smoothed by partial cover.
void draw_graph_column(Canvas canvas, const Rect& column, const Graph& graph, float step) {
    const auto before = static_cast<std::size_t>(step);
    const std::size_t after = std::min(before + 1, graph.shares.size() - 1);
    for (std::size_t band = graph.colors.size(); band-- > 0;) {
        const float height = column.height * std::lerp(stacked_height(graph.shares[before], band),
                                                       stacked_height(graph.shares[after], band),
                                                       step - real(before));
        Rect rest = column;
        canvas.fill(rest.cut_bottom(std::floor(height)), graph.colors[band]);
        canvas.fill(rest.cut_bottom(1), graph.colors[band].faded(height - std::floor(height)));
    }
}

/// Each name stands at the start of its band, if the band is high enough there.
void draw_band_names(const Ui& ui, const Rect& rect, const Graph& graph) {
    float below = 0;
    for (std::size_t band = 0; band < graph.names.size() && !graph.shares.empty(); ++band) {
        const float top = rect.height * stacked_height(graph.shares.front(), band);
        const TextStyle style{ui.px(11), ink_on(graph.colors[band]), Weight::Bold};
        if (top - below >= style.size) {
            const float height = std::min(top - below, ui.px(18));
            const float y = band == 0 ? rect.bottom() - height : rect.bottom() - top;
            ui.canvas().text(graph.names[band], {rect.x + ui.px(4), y, rect.width / 2, height},
                             style);
        }
        below = top;
    }
}

}  // namespace

void draw_shares(const Ui& ui, const Rect& rect, const std::vector<Share>& shares) {
    const RoundedRect whole{rect, ui.px(6)};
    Rect rest = rect;
    for (const Share& share : shares) {
        const float width =
            &share == &shares.back() ? rest.width : std::round(rect.width * real(share.size));
        const Rect part = rest.cut_left(width);
        ui.canvas().clipped(part).fill(whole, share.color);
        const TextStyle style = ui.small().bold();
        std::string label = fmt::format("{:.0f}%", std::max(0.0, 100 * share.size));
        if (const std::string named = share.name + ' ' + label;
            !share.name.empty() &&
            ui.canvas().fonts().width(named, style) + ui.px(4) < part.width) {
            label = named;
        }
        if (ui.canvas().fonts().width(label, style) + ui.px(4) < part.width) {
            ui.canvas().text_at(label, part.centre(), style.in(ink_on(share.color)));
        }
    }
    ui.canvas().fill(Outline{whole, 1}, ui.theme().text.faded(0.25F));
}

void draw_progress_bar(const Ui& ui, const Rect& rect, double share) {
    const RoundedRect track{rect, rect.height};
    ui.canvas().fill(track, ui.theme().text.faded(0.14F));
    ui.canvas()
        .clipped(Rect{rect}.cut_left(rect.width * real(share)))
        .fill(track, ui.theme().accent);
}

void draw_graph(Ui& ui, const std::string& id, const Rect& whole, const Graph& graph) {
    const Canvas canvas = ui.canvas();
    Rect rect = whole;
    const Rect axis = rect.cut_bottom(ui.px(16));
    canvas.text(graph.first_label, axis, ui.small());
    canvas.text(graph.last_label, axis, ui.small().aligned(Align::Right));
    const float span = real(std::max<std::size_t>(graph.steps, 2) - 1);
    const float pitch = std::max(rect.width - 1, 1.F) / span;
    const auto pick = [=, go_to = graph.go_to](Point at) {
        go_to(static_cast<std::size_t>(rounded(std::clamp((at.x - rect.x) / pitch, 0.F, span))));
    };
    ui.add({.id = id, .rect = rect, .drag = pick});

    canvas.fill(rect, ui.theme().table);
    for (int x = 0; real(x) < rect.width && real(x) / pitch <= real(graph.shares.size()) - 1; ++x) {
        draw_graph_column(canvas, {rect.x + real(x), rect.y, 1, rect.height}, graph,
                          real(x) / pitch);
    }
    const Color rule = Color::hex("#8A8F98");
    canvas.fill(Rect{rect.x, std::round(rect.centre().y), rect.width, 1}, rule.faded(0.6F));
    canvas.fill(Outline{RoundedRect{rect}, 1}, rule.faded(0.5F));
    draw_band_names(ui, rect, graph);
    if (graph.current) {
        canvas.fill(Rect::around({rect.x + real(*graph.current) * pitch, rect.centre().y}, ui.px(2),
                                 rect.height),
                    ui.theme().advice);
    }
    for (const Graph::Mark& mark : graph.marks) {
        const Rect room = rect.inset(ui.px(8));
        const float y =
            rect.bottom() - rect.height * stacked_height(graph.shares[mark.step], mark.band);
        const Point at{std::min(rect.x + real(mark.step) * pitch, room.right()),
                       std::min(std::max(y, room.y), room.bottom())};
        const Circle badge{at, ui.px(8)};
        canvas.fill(badge, pure_white);
        canvas.fill(Outline{badge, ui.px(1)}, pure_black);
        canvas.text_at(mark.sign, at, {ui.px(10), pure_black, Weight::Bold});
    }
}

}  // namespace parlor::render
