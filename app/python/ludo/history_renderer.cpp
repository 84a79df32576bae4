#include "app/python/ludo/history_renderer.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/ludo/game.hpp"
#include "engine/ludo/state.hpp"
#include "render/views/ludo/die.hpp"
#include "render/views/ludo/markers.hpp"
#include "render/views/ludo/view.hpp"

namespace parlor::app::python {
namespace {

namespace ludo_view = render::views::ludo;

/// At LUDOpy's 1280 by 1088, this leaves a square for the board.
render::Rect panel_in(Extent size) {
    return render::Rect{0, 0, render::real(size.width), render::real(size.height)}.cut_right(
        render::real(size.width) * 0.15F);
}

Match opening_match(RuleSet rule_set) {
    return {game(), std::make_shared<LudoState>(Position::initial({.rule_set = rule_set}))};
}

}  // namespace

HistoryRenderer::HistoryRenderer(Extent size)
    : panel_{panel_in(size)},
      renderer_{ludo_view::make_view(), size, {0, 0, panel_.x, panel_.height}} {}

const render::Image& HistoryRenderer::picture(const History& history) {
    MoveReconstructor reconstructor{history.setup};
    for (const Moment& moment : history.moments) {
        reconstructor.follow(moment);
    }
    draw_moment(reconstructor.match(), history.moments.back());
    return renderer_.picture();
}

void HistoryRenderer::write_video(const History& history, VideoWriter& video,
                                  const std::function<void(std::size_t)>& on_frame) {
    MoveReconstructor reconstructor{history.setup};
    std::size_t frames = 0;
    for (const Moment& moment : history.moments) {
        const std::size_t plies = reconstructor.match().ply();
        reconstructor.follow(moment);
        // The answer to a useless roll looks just as the roll did.
        if (frames > 0 && moment == history.moments[frames - 1] &&
            reconstructor.match().ply() == plies) {
            video.repeat();
        } else {
            draw_moment(reconstructor.match(), moment);
            video.add(renderer_.picture());
        }
        on_frame(++frames);
    }
}

void HistoryRenderer::draw_moment(const Match& match, const Moment& moment) {
    const Position& position = position_of(match.state());
    if (match.ply() > 0 && position.must_roll()) {
        // At rest the view would show the next turn, so stop at the end of this one's animation.
        renderer_.draw(match, renderer_.animate_last_move(match));
    } else {
        renderer_.draw(match);
    }
    if (match.ply() == 0 && !position.is_over()) {
        ludo_view::draw_die(renderer_.canvas(),
                            ludo_view::Geometry{renderer_.scene(match)}.die(moment.mover),
                            moment.die);
    }
    draw_panel(renderer_.canvas(), moment);
}

const render::Image& HistoryRenderer::empty_board(RuleSet rule_set, bool shows_labels) {
    const Match match = opening_match(rule_set);
    const Position& position = position_of(match.state());
    const render::Scene scene = renderer_.scene(match);
    const ludo_view::Geometry geometry{scene};
    const render::Canvas canvas = renderer_.canvas();
    canvas.fill(canvas.bounds(), scene.theme.table);
    board_.draw(canvas, scene.theme, geometry, position.setup);
    if (shows_labels) {
        ludo_view::draw_labels(canvas, geometry, position);
    }
    return renderer_.picture();
}

void HistoryRenderer::draw_pieces(render::Image& image, RuleSet rule_set,
                                  const std::vector<std::vector<int>>& places) {
    const Match match = opening_match(rule_set);
    const render::Scene scene = renderer_.scene(match);
    const ludo_view::Geometry geometry{scene};
    const render::Canvas canvas{image, renderer_.canvas().fonts()};

    // A position holds four pieces of a colour, so longer lists take several.
    for (std::size_t first = 0;; first += pieces_each) {
        Position layer{.setup = {.rule_set = rule_set}};
        std::vector<std::pair<PlayerColor, std::size_t>> present;
        for (const PlayerColor color :
             std::span{all_colors}.first(std::min(places.size(), color_count))) {
            const std::vector<int>& own = places[index_of(color)];
            for (std::size_t piece = 0; piece < pieces_each && first + piece < own.size();
                 ++piece) {
                layer.pieces[color][piece] = static_cast<std::uint8_t>(read_integer(
                    std::to_string(own[first + piece]), "a place", home, layer.rules().goal));
                present.emplace_back(color, piece);
            }
        }
        if (present.empty()) {
            return;
        }
        const ludo_view::Arrangement spots = geometry.arrange(layer);
        for (const auto& [color, piece] : present) {
            pieces_.draw(canvas, scene, geometry.unit(), {color, spots[color][piece]});
        }
    }
}

void HistoryRenderer::draw_panel(render::Image& image, const Moment& moment) {
    draw_panel(render::Canvas{image, renderer_.canvas().fonts()}, moment);
}

void HistoryRenderer::draw_panel(render::Canvas canvas, const Moment& moment) const {
    const render::Theme& theme = render::themes().front();
    const float unit = std::min(panel_.width, panel_.height / 4);
    const auto at = [&](float down) { return panel_.centre() + render::Point{0, down * unit}; };
    const render::TextStyle label{std::max(6.F, std::round(unit * 0.15F)), theme.quiet_text};

    canvas.fill(panel_, theme.table);
    canvas.text_at(tr("Round"), at(-0.95F), label);
    canvas.text_at(std::to_string(moment.round), at(-0.65F),
                   {2 * label.size, theme.text, render::Weight::Bold});
    canvas.fill(render::RoundedRect{render::Rect::around(at(0.25F), unit * 0.7F, unit * 0.7F),
                                    unit * 0.12F},
                ludo_view::palette_of(moment.mover).primary);
    ludo_view::draw_die(
        canvas, render::Rect::around(at(0.24F), unit * 0.46F, unit * 0.46F).snapped(), moment.die);
    canvas.text_at(label_of(moment.mover), at(0.78F), label.in(theme.text).bold());
}

}  // namespace parlor::app::python
