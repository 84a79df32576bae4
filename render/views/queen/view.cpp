#include "render/views/queen/view.hpp"

#include <utility>

#include "engine/queen/notation.hpp"
#include "engine/queen/state.hpp"
#include "render/views/common/grid_view.hpp"
#include "render/views/queen/help.hpp"
#include "render/views/queen/markings.hpp"
#include "render/views/queen/piece.hpp"

namespace parlor::render::views::queen {
namespace {

constexpr Seconds shake_time = pulse_time / 2;

/// A long slide takes longer than a step, but not in proportion.
Seconds slide_time(Cell from, Cell to) {
    const int squares = std::max(from.x - to.x, from.y - to.y);
    return glide_time * std::min(std::cbrt(squares), 2.5);
}

class QueenView final : public GridView {
public:
    Animation animate_last_move(const Scene& scene) override {
        const bool was_dropped = was_dropped_;
        reset();
        const auto from = position_of(scene.previous_state()).queen;
        if (!was_dropped) {
            travel_time_ = from ? slide_time(*from, to_target(scene.last_move())) : glide_time;
        }
        const Seconds length = travel_time_.value_or(Seconds{0});
        return {.length = length, .cues = {{length, Sound::Move}}};
    }

    void reset() override {
        is_selected_ = false;
        was_dropped_ = false;
        is_shaking_ = false;
        warned_of_.reset();
        travel_time_.reset();
    }

    [[nodiscard]] Palette palette(const State& /*state*/, Seat seat) const override {
        return palette_of(seat);
    }

    [[nodiscard]] std::string tally(const Scene& /*scene*/, Seat /*seat*/) const override {
        return {};
    }

    [[nodiscard]] std::string prompt(const Scene& scene) const override {
        return position_of(scene.state()).queen ? GridView::prompt(scene) : tr("Place the queen");
    }

    [[nodiscard]] std::string selection() const override { return is_selected_ ? "queen" : ""; }

private:
    [[nodiscard]] GridShape shape(const State& state) const override {
        const int size = position_of(state).size;
        // Finer checks than this dazzle, and hide whatever is drawn on them.
        constexpr int largest_checkered = 20;
        return {.extent = {size, size},
                .is_checkered = size <= largest_checkered,
                .counts_upwards = true};
    }

    [[nodiscard]] Cell home_cell(const Scene& scene) const override {
        const Position& position = position_of(scene.state());
        // Just off the long diagonal, from which she would be cornered at once.
        return position.queen.value_or(Cell{position.size / 2 + 1, position.size / 2});
    }

    [[nodiscard]] std::optional<Cell> held(const Scene& scene) const override {
        return is_selected_ ? position_of(scene.state()).queen : std::nullopt;
    }

    /// There is only one piece, so a square can be picked without selecting her first.
    Reaction pick(Cell cell, const Scene& scene) override {
        const Position& position = position_of(scene.state());
        const bool was_selected = is_selected_;
        const bool was_warned = warned_of_ == cell;
        reset();
        // A newcomer's first click should not lose the game before they have seen her move.
        if (!position.queen && !was_warned && position.allows(cell) &&
            position.after(cell).allows(goal)) {
            warned_of_ = cell;
            return {.refusal = tr("From the red lines she is cornered in one move. Choose another "
                                  "square, or click again")};
        }
        if (position.allows(cell)) {
            return {.move = to_move(cell)};
        }
        if (cell == position.queen || (!was_selected && is_her_head(cell, scene))) {
            is_selected_ = !was_selected;
            return {.redraws = true};
        }
        Reaction reaction{.refusal = objection(position, cell).value()};
        if (reaction.refusal.ends_with('.')) {
            reaction.refusal.pop_back();  // A toast has no full stop.
        }
        if (position.queen) {
            // Her rays show what would have been legal.
            is_selected_ = true;
            is_shaking_ = true;
            reaction.animation = {.length = shake_time, .holds_input = false};
        }
        return reaction;
    }

    Reaction drop(Cell cell, const Scene& scene) override {
        Reaction reaction = pick(cell, scene);
        was_dropped_ = reaction.move.has_value();
        return reaction;
    }

    Reaction cancel(const Scene& /*scene*/) override {
        reset();
        return {.redraws = true};
    }

    [[nodiscard]] bool is_her_head(Cell cell, const Scene& scene) const {
        const Grid grid{shape(scene.state()), scene};
        const auto square = position_of(scene.state()).queen;
        return square && queen_height(grid) > grid.cell_size() * 1.2F &&
               grid.on_screen(cell) == grid.on_screen(*square) - Cell{0, 1};
    }

    void draw_contents(Canvas canvas, const Scene& scene, const Grid& grid) override {
        const Position& position = position_of(scene.state());
        const bool is_travelling = travel_time_ && scene.elapsed;
        if (scene.has_last_move() && !is_travelling) {
            const Cell to = to_target(scene.last_move());
            draw_trail(canvas, grid, position_of(scene.previous_state()).queen.value_or(to), to,
                       colors(scene, scene.previous_state().turn().seat).primary);
        }
        if (warned_of_) {
            draw_lines_to_goal(canvas, scene.theme, grid);
        }
        if (scene.switches.contains(secret_switch)) {
            draw_cold_squares(canvas, grid, is_travelling ? std::nullopt : position.queen);
        }
        draw_goal(canvas, scene.theme, grid, position.is_over() && !is_travelling);
        if (is_travelling) {
            draw_travelling_queen(canvas, scene, grid);
            return;
        }
        if (const auto from = held(scene)) {
            draw_rays(canvas, grid, *from, colors(scene, position.mover));
        }
        draw_focus(canvas, scene, grid);
        for (const Suggestion& suggestion : scene.suggestions) {
            draw_suggestion(canvas, scene.theme, grid, position.queen, suggestion);
        }
        if (position.queen) {
            draw_standing_queen(canvas, scene, grid, *position.queen);
        }
    }

    /// A ghost of her stands where a click would put her.
    void draw_focus(Canvas canvas, const Scene& scene, const Grid& grid) {
        const Position& position = position_of(scene.state());
        const auto cell = scene.may_move ? focus(grid) : std::nullopt;
        if (!cell || (cell != position.queen && !position.allows(*cell))) {
            return;
        }
        canvas.fill(grid.rect(*cell), pure_white.faded(0.2F));
        if (cell != position.queen && !drag_point()) {
            painter_.draw(canvas, scene, grid, grid.centre(*cell),
                          {.opacity = position.queen ? 0.35F : 0.65F});
        }
    }

    void draw_standing_queen(Canvas canvas, const Scene& scene, const Grid& grid, Cell square) {
        Point centre = grid.centre(square);
        if (is_shaking_ && scene.elapsed) {
            const float share = progress(*scene.elapsed, {}, shake_time);
            centre.x += std::sin(6 * pi * share) * (1 - share) * queen_height(grid) * 0.09F;
        }
        // She stands in a ring of the colour that is to move her.
        if (const Position& position = position_of(scene.state()); !position.is_over()) {
            const Palette palette = colors(scene, position.mover);
            const Circle ring{grid.centre(square), grid.cell_size() * 0.48F};
            canvas.fill(Outline{ring, ring.radius * 0.24F}, palette.secondary);
            canvas.fill(Outline{Circle{ring.centre, ring.radius * 0.96F}, ring.radius * 0.16F},
                        palette.primary);
        }
        painter_.draw(canvas, scene, grid, is_selected_ ? drag_point().value_or(centre) : centre,
                      {is_selected_, is_selected_ ? 1.F : 0.F});
    }

    void draw_travelling_queen(Canvas canvas, const Scene& scene, const Grid& grid) {
        const float share = progress(*scene.elapsed, {}, *travel_time_);
        const Point to = grid.centre(to_target(scene.last_move()));
        if (const auto from = position_of(scene.previous_state()).queen) {
            painter_.draw(canvas, scene, grid, mix(grid.centre(*from), to, eased(share)),
                          {.lift = arched(share)});
        } else {
            painter_.draw(canvas, scene, grid, to,
                          {.lift = 3 * (1 - eased(share)), .opacity = 0.5F + share / 2});
        }
    }

    bool is_selected_ = false;
    /// She was dragged to her square, and has no need to slide there.
    bool was_dropped_ = false;
    bool is_shaking_ = false;
    /// The losing square that the person has just tried to place her on.
    std::optional<Cell> warned_of_;
    /// Set while the scene's last move is the one being animated.
    std::optional<Seconds> travel_time_;
    QueenPainter painter_;
};

}  // namespace

std::unique_ptr<View> make_view() {
    return std::make_unique<QueenView>();
}

}  // namespace parlor::render::views::queen
