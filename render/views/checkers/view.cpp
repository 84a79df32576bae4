#include "render/views/checkers/view.hpp"

#include <utility>

#include "engine/draughts/state.hpp"
#include "render/views/checkers/board_view.hpp"
#include "render/views/checkers/move_entry.hpp"
#include "render/views/checkers/pieces.hpp"
#include "render/views/common/advice.hpp"

namespace parlor::render::views::checkers {
namespace {

constexpr Seconds crowning_time{0.15};
constexpr int pulse_count = 3;

/// A piece on its way along a path, of which the first hops may have been shown already.
struct Glide {
    std::vector<Square> path;
    std::size_t first_hop = 0;
    /// It is the scene's last move, and not part of one being entered.
    bool is_played = false;

    [[nodiscard]] Seconds length() const {
        return glide_time * static_cast<double>(path.size() - 1 - first_hop);
    }

    /// How many hops are behind it, in all.
    [[nodiscard]] float hops_after(Seconds elapsed) const {
        return real(first_hop) + real(std::min(elapsed, length()) / glide_time);
    }
};

bool is_hop(Square from, Square to) {
    return std::abs(cell_of(from).y - cell_of(to).y) == 2;
}

Point centre_of(const Grid& grid, Square square) {
    return grid.centre(cell_of(square));
}

std::vector<Point> centres_of(const Grid& grid, const std::vector<Square>& path) {
    std::vector<Point> points(path.size());
    std::ranges::transform(path, points.begin(), [&](Square at) { return centre_of(grid, at); });
    return points;
}

class CheckersView final : public BoardView {
public:
    Animation animate_last_move(const Scene& scene) override {
        const Route route = to_route(scene.last_move());
        // The move may have come from elsewhere, while another was half entered.
        const bool was_entered =
            std::ranges::mismatch(entry_.path(), route.squares()).in1 == entry_.path().end();
        const std::size_t shown =
            was_entered ? std::min(hops_shown_, route.squares().size() - 1) : 0;
        reset();
        Animation animation = start_glide({route.squares(), shown, true});
        if (position_of(scene.previous_state()).crowns(route)) {
            animation.cues.push_back({animation.length, Sound::Crown});
            animation.length += crowning_time;
        }
        return animation;
    }

    void reset() override {
        entry_.clear();
        hops_shown_ = 0;
        glide_.reset();
        pulsing_ = {};
    }

    [[nodiscard]] std::string tally(const Scene& scene, Seat seat) const override {
        const Side enemy = other(static_cast<Side>(seat));
        const int taken = position_of(*scene.match.state_at(0)).pieces(enemy).size() -
                          position_of(scene.state()).pieces(enemy).size();
        return taken > 0
                   ? tr_plural("{count} taken", "{count} taken", static_cast<std::uint64_t>(taken))
                   : "";
    }

    [[nodiscard]] std::string prompt(const Scene& scene) const override {
        return entry_.is_locked() ? tr("Jump again") : BoardView::prompt(scene);
    }

    [[nodiscard]] std::string selection() const override {
        return entry_.path().empty() ? "" : std::to_string(number_of(entry_.path().back()));
    }

private:
    [[nodiscard]] Cell home_cell(const Scene& scene) const override {
        return cell_of(*movable_pieces(position_of(scene.state())).begin());
    }

    [[nodiscard]] std::optional<Cell> held(const Scene& /*scene*/) const override {
        return entry_.path().empty() ? std::nullopt : std::optional{cell_of(entry_.path().back())};
    }

    Reaction pick(Cell cell, const Scene& scene) override { return enter(cell, scene, false); }
    Reaction drop(Cell cell, const Scene& scene) override { return enter(cell, scene, true); }

    Reaction miss(const Scene& scene) override { return enter({-1, -1}, scene, false); }

    Reaction cancel(const Scene& /*scene*/) override {
        reset();
        return {.redraws = true};
    }

    Reaction enter(Cell cell, const Scene& scene, bool was_dropped) {
        const MoveEntry::Result result = entry_.pick(position_of(scene.state()), square_at(cell));
        glide_.reset();
        pulsing_ = result.highlighted;
        Reaction reaction{.refusal = result.refusal, .redraws = true};
        // A piece that was carried to its square has no need to glide there.
        if (result.route) {
            reaction.move = to_move(*result.route);
            hops_shown_ = was_dropped ? result.route->squares().size() - 1 : hops_shown_;
        } else if (result.hopped) {
            ++hops_shown_;
            reaction.animation = start_glide({entry_.path(), hops_shown_ - (was_dropped ? 0 : 1)});
        } else if (!pulsing_.empty()) {
            reaction.animation = {.length = pulse_time * pulse_count, .holds_input = false};
        }
        return reaction;
    }

    Animation start_glide(Glide glide) {
        const Sound sound = is_hop(glide.path[0], glide.path[1]) ? Sound::Capture : Sound::Move;
        Animation animation{.length = glide.length(), .cues = {{glide.length(), sound}}};
        for (Seconds at = glide_time; at < glide.length() - glide_time / 2; at += glide_time) {
            animation.cues.push_back({at, sound});
        }
        glide_ = std::move(glide);
        return animation;
    }

    void draw_contents(Canvas canvas, const Scene& scene, const Grid& grid) override {
        const bool is_gliding = glide_ && scene.elapsed;
        const bool is_replaying = is_gliding && glide_->is_played;
        const Position& position =
            position_of(is_replaying ? scene.previous_state() : scene.state());
        const std::vector<Square>& path = is_gliding ? glide_->path : entry_.path();
        const float hops = is_gliding ? glide_->hops_after(*scene.elapsed) : real(hops_shown_);

        if (scene.has_last_move() && !is_replaying) {
            draw_trail(canvas, scene, grid, to_route(scene.last_move()).squares());
        }
        if (!is_gliding) {
            draw_targets(canvas, scene, grid);
        }
        draw_standing_pieces(canvas, scene, grid, position, path, hops);
        if (!path.empty()) {
            draw_moving_piece(canvas, scene, grid, position, path, hops);
        }
        if (scene.elapsed) {
            draw_pulses(canvas, scene, grid);
        }
        if (!is_gliding && !entry_.is_locked()) {
            draw_suggestions(canvas, scene, grid);
        }
    }

    static void draw_trail(Canvas canvas, const Scene& scene, const Grid& grid,
                           const std::vector<Square>& path) {
        const Position& before = position_of(scene.previous_state());
        for (std::size_t i = 0; i < path.size(); ++i) {
            const bool is_last = i + 1 == path.size();
            canvas.fill(grid.rect(cell_of(path[i])),
                        scene.theme.highlight.faded(is_last ? 0.55F : 0.34F));
            // A faint ring stays where a piece was taken.
            if (!is_last && is_hop(path[i], path[i + 1])) {
                const Circle ghost{centre_of(grid, between(path[i], path[i + 1])),
                                   grid.cell_size() * 0.3F};
                canvas.fill(Outline{ghost, grid.cell_size() * 0.03F},
                            palette_of(other(before.mover), scene.theme).dark.faded(0.4F));
            }
        }
    }

    void draw_targets(Canvas canvas, const Scene& scene, const Grid& grid) const {
        const Position& position = position_of(scene.state());
        const Color marker = palette_of(position.mover).secondary;
        const float size = grid.cell_size();
        const SquareSet next = entry_.next_squares(position);
        const SquareSet targets = next | entry_.shortcuts(position);
        for (const Square square : targets) {
            const Circle dot{centre_of(grid, square), size * 0.135F};
            if (next.contains(square)) {
                canvas.fill(dot, marker.faded(0.9F));
            } else {
                canvas.fill(Outline{dot, size * 0.04F}, marker.faded(0.9F));
            }
        }
        const auto cell = scene.may_move ? focus(grid) : std::nullopt;
        if (const auto square = cell ? square_at(*cell) : std::nullopt;
            square && (targets | movable_pieces(position)).contains(*square)) {
            canvas.fill(grid.rect(*cell), pure_white.faded(0.16F));
        }
    }

    void draw_standing_pieces(Canvas canvas, const Scene& scene, const Grid& grid,
                              const Position& position, const std::vector<Square>& path,
                              float hops) {
        const SquareSet movable = entry_.is_locked() ? SquareSet{} : movable_pieces(position);
        for (const Square square : position.black | position.white) {
            PieceLook look{position.black.contains(square) ? Side::Black : Side::White,
                           position.kings.contains(square),
                           movable.contains(square) ? Tone::Movable : Tone::Stuck};
            // A captured piece fades as the jumper passes over it.
            for (std::size_t hop = 0; hop + 1 < path.size(); ++hop) {
                if (is_hop(path[hop], path[hop + 1]) &&
                    between(path[hop], path[hop + 1]) == square) {
                    look.opacity = 1 - std::clamp((hops - real(hop) - 0.4F) / 0.6F, 0.F, 1.F);
                }
            }
            if (look.opacity > 0 && (path.empty() || square != path.front())) {
                pieces_.draw(canvas, scene, centre_of(grid, square), grid.cell_size(), look);
            }
        }
    }

    void draw_moving_piece(Canvas canvas, const Scene& scene, const Grid& grid,
                           const Position& position, const std::vector<Square>& path, float hops) {
        const std::size_t hop = std::min(static_cast<std::size_t>(hops), path.size() - 1);
        const Square to = path[std::min(hop + 1, path.size() - 1)];
        const float share = hops - real(hop);
        const Point centre = mix(centre_of(grid, path[hop]), centre_of(grid, to), eased(share));
        const float bound = arched(share) * (is_hop(path[hop], to) ? 2.2F : 0.6F);

        PieceLook look{position.mover, position.kings.contains(path.front())};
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
        if (const float crowned = progress(*scene.elapsed, glide_->length(), crowning_time);
            crowned > 0) {
            pieces_.draw(canvas, scene, centre, grid.cell_size(),
                         {look.side, true, look.tone, 2 * (1 - eased(crowned)), crowned});
        }
    }

    void draw_pulses(Canvas canvas, const Scene& scene, const Grid& grid) const {
        const float swell = pulse(*scene.elapsed);
        const float size = grid.cell_size();
        for (const Square square : pulsing_) {
            const Circle halo{centre_of(grid, square),
                              size * (piece_radius + 0.045F + 0.04F * swell)};
            canvas.fill(Outline{halo, size * 0.06F},
                        scene.theme.highlight.lit(1.15F).faded(0.25F + swell));
        }
    }

    static void draw_suggestions(Canvas canvas, const Scene& scene, const Grid& grid) {
        const float size = grid.cell_size();
        for (const Suggestion& suggestion : scene.suggestions) {
            const Route route = to_route(suggestion.move);
            const Color color = scene.theme.advice.faded(0.3F + 0.6F * suggestion.weight);
            if (suggestion.is_nudge) {
                canvas.fill(
                    Outline{Circle{centre_of(grid, route.from), size * 0.49F}, size * 0.07F},
                    color);
            } else {
                draw_advice_arrow(canvas, centres_of(grid, route.squares()),
                                  size * (0.08F + 0.08F * suggestion.weight), color);
            }
        }
    }

    MoveEntry entry_;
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
