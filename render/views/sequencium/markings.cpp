#include "render/views/sequencium/markings.hpp"

#include "engine/sequencium/contest.hpp"
#include "render/views/sequencium/counters.hpp"
#include "render/views/sequencium/parent_links.hpp"

namespace parlor::render::views::sequencium {
namespace {

void frame_cell(Canvas canvas, const Grid& grid, Cell cell, Color color) {
    const float size = grid.cell_size();
    canvas.fill(Outline{RoundedRect{grid.rect(cell).inset(size * 0.025F), size * 0.12F},
                        std::max(2.F, size * 0.055F)},
                color);
}

}  // namespace

std::vector<int> values_at(const State& state, Cell cell) {
    std::vector<int> values;
    for (const Move move : state.legal_moves()) {
        if (const Entry entry = to_entry(move); entry.cell == cell) {
            values.push_back(entry.value);
        }
    }
    return values;
}

void draw_cell_tints(Canvas canvas, const Scene& scene, const Grid& grid) {
    const Position& position = position_of(scene.state());
    for (const Seat side : sides) {
        for (const Index cell : reach(position, side) - reach(position, opponent(side))) {
            canvas.fill(grid.rect(position.lattice().cell(cell)),
                        palette_of(side, scene.theme).primary.faded(side == red ? 0.14F : 0.3F));
        }
    }
    const auto longest_turn = static_cast<std::size_t>(position.turns());
    for (std::size_t ago = 1; ago <= std::min(longest_turn, scene.match.ply()); ++ago) {
        const std::size_t ply = scene.match.ply() - ago;
        if (scene.match.state_at(ply)->turn() == scene.previous_state().turn()) {
            canvas.fill(grid.rect(to_entry(scene.match.move_at(ply)).cell),
                        scene.theme.highlight.faded(0.62F));
        }
    }
}

void draw_suggested_cells(Canvas canvas, const Scene& scene, const Grid& grid) {
    const Position& position = position_of(scene.state());
    for (const Suggestion& suggestion : scene.suggestions) {
        const Entry entry = to_entry(suggestion.move);
        const Index index = position.lattice().index(entry.cell);
        const Index framed =
            suggestion.is_nudge
                ? ParentLinks{scene.match}.parent(position.mover(), index, entry.value).value()
                : index;
        frame_cell(canvas, grid, position.lattice().cell(framed),
                   scene.theme.advice.lit(0.85F).faded(0.3F + 0.7F * suggestion.weight));
    }
}

void draw_next_values(Canvas canvas, const Scene& scene, const Grid& grid,
                      const std::vector<Point>& covered) {
    const Position& position = position_of(scene.state());
    const Seat mover = position.mover();
    for (const Index cell : position.frontier(mover)) {
        const Point centre = grid.centre(position.lattice().cell(cell));
        if (std::ranges::find(covered, centre) != covered.end()) {
            continue;
        }
        const int offer = position.offer(mover, cell);
        const bool climbs = offer > position.highest(mover);
        const float size = std::max(9.F, std::round(grid.cell_size() * 0.2F));
        const TextStyle style{size, palette_of(mover, scene.theme).secondary};
        if (climbs) {
            canvas.fill(Outline{Circle{centre, size * 1.1F}, std::max(1.F, size * 0.08F)},
                        style.color.faded(0.6F));
        }
        canvas.text_at(std::to_string(offer), centre, climbs ? style.bold() : style);
    }
}

void draw_alternatives(Canvas canvas, const Scene& scene, const Grid& grid, Entry entry) {
    const std::vector<int> values = values_at(scene.state(), entry.cell);
    const float size = grid.cell_size();
    const Color color = palette_of(scene.state().turn().seat, scene.theme).secondary;
    for (std::size_t i = 0; values.size() > 1 && i < values.size(); ++i) {
        const float across = real(i) - real(values.size() - 1) / 2;
        const Circle dot{grid.centre(entry.cell) + Point{0.11F * across, 0.425F} * size,
                         size * 0.04F};
        canvas.fill(dot, color);
        if (values[i] != entry.value) {
            canvas.fill(Circle{dot.centre, dot.radius * 0.65F}, scene.theme.light_square);
        }
    }
}

void draw_pulses(Canvas canvas, const Scene& scene, const Grid& grid) {
    const Position& position = position_of(scene.state());
    const float swell = pulse(*scene.elapsed);
    for (const Index cell : position.frontier(position.mover())) {
        frame_cell(canvas, grid, position.lattice().cell(cell),
                   palette_of(position.mover(), scene.theme).secondary.faded(0.8F * swell));
    }
}

}  // namespace parlor::render::views::sequencium
