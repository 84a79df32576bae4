#include "render/views/checkers/view.hpp"

#include <cmath>
#include <utility>

#include "engine/draughts/state.hpp"
#include "render/views/checkers/board_view.hpp"
#include "render/views/checkers/glide.hpp"
#include "render/views/checkers/move_entry.hpp"
#include "render/views/checkers/pieces.hpp"
#include "render/views/common/advice.hpp"

namespace parlor::render::views::checkers {
namespace {

constexpr int pulse_count = 3;
/// The opacity of a piece that has been jumped, while the capture goes on.
constexpr float taken_opacity = 0.4F;

/// How far a move has been shown.
struct MoveProgress {
    float hops = 0;
    float settled = 0;
};

Point centre_of(const Grid& grid, const Position& position, Square square) {
    return grid.centre(position.rules().cell_of(square));
}

bool must_capture(const State& state) {
    return std::ranges::all_of(state.legal_moves(),
                               [](Move move) { return to_route(move).is_jump(); });
}

class CheckersView final : public BoardView {
public:
    Animation animate_last_move(const Scene& scene) override {
        const Position& before = position_of(scene.previous_state());
        const Route route = to_route(scene.last_move());
        // The move may have come from elsewhere, while another was half entered.
        const bool was_entered = std::ranges::count(all_paths_of(before, route), entry_.path()) > 0;
        Glide glide{was_entered ? entry_.path() : path_of(before, route),
                    was_entered ? hops_shown_ : 0, true};
        clear_entry();
        glide_ = std::move(glide);
        return glide_->animation(before);
    }

    void reset() override {
        clear_entry();
        glide_.reset();
        unclicked_.clear();
    }

    [[nodiscard]] std::string tally(const Scene& scene, Seat seat) const override {
        const Side enemy = other(position_of(scene.state()).rules().side_at(seat));
        const int taken = position_of(*scene.match.state_at(0)).pieces(enemy).size() -
                          position_of(scene.state()).pieces(enemy).size();
        return taken > 0
                   ? tr_plural("{count} taken", "{count} taken", static_cast<std::uint64_t>(taken))
                   : "";
    }

    [[nodiscard]] std::string prompt(const Scene& scene) const override {
        if (entry_.is_locked()) {
            return tr("Jump again");
        }
        return must_capture(scene.state()) ? tr("Take a piece") : BoardView::prompt(scene);
    }

    [[nodiscard]] std::string selection() const override {
        return entry_.path().empty() ? "" : held_square_name_;
    }

private:
    void clear_entry() {
        entry_.clear();
        hops_shown_ = 0;
        pulsing_ = {};
    }

    [[nodiscard]] Cell home_cell(const Scene& scene) const override {
        const Position& position = position_of(scene.state());
        return position.rules().cell_of(*movable_pieces(position).begin());
    }

    [[nodiscard]] std::optional<Cell> held(const Scene& scene) const override {
        if (entry_.path().empty()) {
            return std::nullopt;
        }
        return position_of(scene.state()).rules().cell_of(entry_.path().back());
    }

    Reaction pick(Cell cell, const Scene& scene) override {
        const Position& position = position_of(scene.state());
        const auto square = position.rules().square_at(cell);
        if (!scene.completes_moves || !square) {
            return enter(cell, scene, false);
        }
        // A person who goes on clicking the squares of a move that is already made means no other.
        if (const auto landing = std::ranges::find(unclicked_, *square);
            landing != unclicked_.end()) {
            unclicked_.erase(unclicked_.begin(), landing + 1);
            return {};
        }
        unclicked_.clear();
        const auto route = entry_.complete(position, *square);
        if (!route) {
            return enter(cell, scene, false);
        }
        if (route->from == square) {
            unclicked_.assign(entry_.path().begin() + 1, entry_.path().end());
        }
        return {.move = to_move(*route), .redraws = true};
    }

    Reaction drop(Cell cell, const Scene& scene) override { return enter(cell, scene, true); }

    Reaction miss(const Scene& scene) override { return enter({-1, -1}, scene, false); }

    Reaction cancel(const Scene& /*scene*/) override {
        reset();
        return {.redraws = true};
    }

    Reaction enter(Cell cell, const Scene& scene, bool was_dropped) {
        const Position& position = position_of(scene.state());
        const MoveEntry::Result result = entry_.pick(position, position.rules().square_at(cell));
        if (!entry_.path().empty()) {
            held_square_name_ = position.rules().square_name(entry_.path().back());
        }
        glide_.reset();
        pulsing_ = result.highlighted;
        Reaction reaction{.refusal = result.refusal, .redraws = true};
        // A piece that was carried to its square has no need to glide there.
        if (was_dropped && result.hops > 0) {
            hops_shown_ = result.hops;
        }
        if (result.route) {
            reaction.move = to_move(*result.route);
        } else if (result.hops > 0) {
            glide_ = Glide{entry_.path(), std::exchange(hops_shown_, result.hops)};
            reaction.animation = glide_->animation(position);
        } else if (!pulsing_.empty()) {
            reaction.animation = {.length = pulse_time * pulse_count, .holds_input = false};
        }
        return reaction;
    }

    void draw_contents(Canvas canvas, const Scene& scene, const Grid& grid) override {
        const bool is_gliding = glide_ && scene.elapsed;
        const bool is_replaying = is_gliding && glide_->is_played;
        const Position& position =
            position_of(is_replaying ? scene.previous_state() : scene.state());
        const Glide glide = is_gliding ? *glide_ : Glide{entry_.path()};
        const MoveProgress progress = is_gliding ? MoveProgress{glide.hops_after(*scene.elapsed),
                                                                glide.settled_after(*scene.elapsed)}
                                                 : MoveProgress{real(hops_shown_)};

        if (scene.has_last_move() && !is_replaying) {
            draw_trail(canvas, scene, grid);
        }
        if (!is_gliding) {
            draw_targets(canvas, scene, grid);
        }
        if (scene.may_move && entry_.path().empty()) {
            draw_movable_rings(canvas, scene, grid);
        }
        draw_standing_pieces(canvas, scene, grid, position, glide.path, progress);
        if (!glide.path.empty()) {
            draw_moving_piece(canvas, scene, grid, position, glide, progress);
        }
        if (scene.elapsed) {
            draw_pulses(canvas, scene, grid);
        }
        if (!is_gliding && !entry_.is_locked()) {
            draw_suggestions(canvas, scene, grid);
        }
    }

    static void draw_trail(Canvas canvas, const Scene& scene, const Grid& grid) {
        const Position& before = position_of(scene.previous_state());
        const Route route = to_route(scene.last_move());
        const Path path = path_of(before, route);
        for (std::size_t i = 0; i < path.size(); ++i) {
            canvas.fill(grid.rect(before.rules().cell_of(path[i])),
                        scene.theme.highlight.faded(i + 1 == path.size() ? 0.55F : 0.34F));
        }
        // A faint ring stays where a piece was taken.
        for (const Square square : route.captured) {
            const Circle ghost{centre_of(grid, before, square), grid.cell_size() * 0.3F};
            canvas.fill(Outline{ghost, grid.cell_size() * 0.03F},
                        palette_of(other(before.mover), scene.theme).dark.faded(0.4F));
        }
    }

    /// A thin ring goes round each piece that can move, and a bold one if it has to capture.
    static void draw_movable_rings(Canvas canvas, const Scene& scene, const Grid& grid) {
        const Position& position = position_of(scene.state());
        const bool is_forced = must_capture(scene.state());
        const Color color = scene.theme.highlight.lit(1.15F);
        for (const Square square : movable_pieces(position)) {
            const float width =
                std::max(is_forced ? 4.F : 2.F, grid.cell_size() * (is_forced ? 0.08F : 0.035F));
            const Circle ring{centre_of(grid, position, square),
                              grid.cell_size() * piece_radius + width};
            canvas.fill(ring, color.faded(is_forced ? 1 : 0.9F));
        }
    }

    void draw_targets(Canvas canvas, const Scene& scene, const Grid& grid) const {
        const Position& position = position_of(scene.state());
        const Color marker = palette_of(position.mover).secondary.faded(0.9F);
        const float size = grid.cell_size();
        const auto [next, ends, on_the_way] = entry_.targets(position);
        const SquareSet targets = next | ends | on_the_way;
        for (const Square square : targets) {
            // A capture that goes round in a circle ends under the piece that makes it.
            const bool is_covered = !entry_.path().empty() && square == entry_.path().back();
            const float radius = on_the_way.contains(square) ? 0.06F : 0.135F;
            const Circle dot{centre_of(grid, position, square),
                             size * (is_covered && ends.contains(square) ? 0.49F : radius)};
            if (ends.contains(square)) {
                canvas.fill(Outline{dot, size * 0.04F}, marker);
            } else {
                canvas.fill(dot, marker);
            }
        }
        const auto cell = scene.may_move ? focus(grid) : std::nullopt;
        if (const auto square = cell ? position.rules().square_at(*cell) : std::nullopt;
            square && (targets | movable_pieces(position)).contains(*square)) {
            canvas.fill(grid.rect(*cell), pure_white.faded(0.16F));
        }
    }

    void draw_standing_pieces(Canvas canvas, const Scene& scene, const Grid& grid,
                              const Position& position, const Path& path,
                              const MoveProgress& progress) {
        const SquareSet movable = entry_.is_locked() ? SquareSet{} : movable_pieces(position);
        const float opacity_left =
            keeps_taken_pieces(position) ? taken_opacity * (1 - progress.settled) : 0;
        std::vector<SquareSet> jumped;
        for (std::size_t hop = 1; hop < path.size(); ++hop) {
            jumped.push_back(jumped_between(position, path[hop - 1], path[hop]));
        }
        for (const Square square : position.black | position.white) {
            PieceLook look{position.black.contains(square) ? Side::Black : Side::White,
                           position.kings.contains(square),
                           movable.contains(square) ? Tone::Movable : Tone::Stuck};
            // A captured piece fades as the jumper passes over it.
            for (std::size_t hop = 0; hop < jumped.size(); ++hop) {
                if (jumped[hop].contains(square)) {
                    look.opacity =
                        std::lerp(1.F, opacity_left,
                                  std::clamp((progress.hops - real(hop) - 0.4F) / 0.6F, 0.F, 1.F));
                }
            }
            if (look.opacity > 0 && (path.empty() || square != path.front())) {
                pieces_.draw(canvas, scene, centre_of(grid, position, square), grid.cell_size(),
                             look);
            }
        }
    }

    void draw_moving_piece(Canvas canvas, const Scene& scene, const Grid& grid,
                           const Position& position, const Glide& glide,
                           const MoveProgress& progress) {
        const Path& path = glide.path;
        const std::size_t hop = std::min(static_cast<std::size_t>(progress.hops), path.size() - 1);
        const Square to = path[std::min(hop + 1, path.size() - 1)];
        const float share = progress.hops - real(hop);
        const Point centre =
            mix(centre_of(grid, position, path[hop]), centre_of(grid, position, to), eased(share));
        const bool is_step = jumped_between(position, path[hop], to).empty();
        const float bound = arched(share) * (is_step ? 0.6F : 2.2F);

        const auto crowning = glide.crowning_on_the_way(position);
        PieceLook look{position.mover,
                       position.kings.contains(path.front()) || (crowning && *crowning <= hop)};
        if (!entry_.path().empty()) {
            look.tone = Tone::Selected;
            look.lift = 1 + bound / 2;
            pieces_.draw(canvas, scene, drag_point().value_or(centre), grid.cell_size(), look);
            return;
        }
        look.tone = Tone::Movable;
        look.lift = bound;
        pieces_.draw(canvas, scene, centre, grid.cell_size(), look);
        // The king is set down on top of the man.
        if (const float crowned = progress.settled;
            crowned > 0 && !look.is_king &&
            position_of(scene.state()).kings.contains(path.back())) {
            pieces_.draw(canvas, scene, centre, grid.cell_size(),
                         {look.side, true, look.tone, 2 * (1 - eased(crowned)), crowned});
        }
    }

    void draw_pulses(Canvas canvas, const Scene& scene, const Grid& grid) const {
        const float swell = pulse(*scene.elapsed);
        const float size = grid.cell_size();
        for (const Square square : pulsing_) {
            const Circle halo{centre_of(grid, position_of(scene.state()), square),
                              size * (piece_radius + 0.045F + 0.04F * swell)};
            canvas.fill(Outline{halo, size * 0.06F},
                        scene.theme.highlight.lit(1.15F).faded(0.25F + swell));
        }
    }

    static void draw_suggestions(Canvas canvas, const Scene& scene, const Grid& grid) {
        const Position& position = position_of(scene.state());
        const float size = grid.cell_size();
        for (const Suggestion& suggestion : scene.suggestions) {
            const Route route = to_route(suggestion.move);
            const Color color = scene.theme.advice.faded(0.3F + 0.6F * suggestion.weight);
            if (suggestion.is_nudge) {
                canvas.fill(Outline{Circle{centre_of(grid, position, route.from), size * 0.49F},
                                    size * 0.07F},
                            color);
            } else {
                std::vector<Point> points;
                for (const Square square : path_of(position, route)) {
                    points.push_back(centre_of(grid, position, square));
                }
                draw_advice_arrow(canvas, std::move(points),
                                  size * (0.08F + 0.08F * suggestion.weight), color);
            }
        }
    }

    MoveEntry entry_;
    /// The landings of the last move, if a click on its piece was enough to make it.
    Path unclicked_;
    std::string held_square_name_;
    /// How many hops of the move being entered the person has already seen.
    std::size_t hops_shown_ = 0;
    std::optional<Glide> glide_;
    SquareSet pulsing_{};
    PiecePainter pieces_;
};

}  // namespace

std::unique_ptr<View> make_view() {
    return std::make_unique<CheckersView>();
}

}  // namespace parlor::render::views::checkers
