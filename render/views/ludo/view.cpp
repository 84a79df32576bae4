#include "render/views/ludo/view.hpp"

#include "engine/ludo/move_text.hpp"
#include "engine/ludo/seating.hpp"
#include "engine/ludo/state.hpp"
#include "render/views/ludo/board.hpp"
#include "render/views/ludo/die.hpp"
#include "render/views/ludo/markers.hpp"
#include "render/views/ludo/piece_picker.hpp"

namespace parlor::render::views::ludo {
namespace {

constexpr Seconds tumble_time{0.5};
/// A roll that moves nothing lies this long before the turn goes on, so that it can be read.
constexpr Seconds reading_time{0.3};

PlayerColor color_in(const State& state, Seat seat) {
    return colors_in_play(position_of(state).setup).at(index_of(seat));
}

std::string rank_label(int rank) {
    constexpr std::array labels{tr_later("1st"), tr_later("2nd"), tr_later("3rd"), tr_later("4th")};
    return tr(labels.at(static_cast<std::size_t>(rank - 1)));
}

std::string finish_notice(const std::string& finisher, int rank) {
    return tr("{rank} place: {name}", {{"rank", rank_label(rank)}, {"name", finisher}});
}

/// Each colour's latest roll among the first `plies` moves, or 0.
PerColor<int> latest_rolls(const Match& match, std::size_t plies) {
    // Every colour that is still racing has rolled within so many.
    constexpr std::size_t recent = 64;
    PerColor<int> latest;
    for (std::size_t ply = plies - std::min(plies, recent); ply < plies; ++ply) {
        if (const Move move = match.move_at(ply); is_roll(move)) {
            latest[position_of(*match.state_at(ply)).mover] = die_of(move);
        }
    }
    return latest;
}

/// What the tag under a die that is still to be rolled says. It may be empty.
std::string die_tag(const Scene& scene) {
    const Position& position = position_of(scene.state());
    const bool has_just_moved = scene.has_last_move() && !is_roll(scene.last_move()) &&
                                position_of(scene.previous_state()).mover == position.mover;
    if (position.full_tries() == 1 || (has_just_moved && position.tries == 1)) {
        return scene.may_move ? tr("Roll") : "";
    }
    if (position.tries == 1) {
        return scene.may_move ? tr("Roll: last try") : tr("last try");
    }
    return scene.may_move
               ? tr_plural("Roll: {count} try left", "Roll: {count} tries left", position.tries)
               : tr_plural("{count} try left", "{count} tries left", position.tries);
}

class LudoView final : public View {
public:
    void draw(Canvas canvas, const Scene& scene) override {
        const Geometry geometry{scene};
        const Position& position = position_of(scene.state());
        board_.draw(canvas, scene.theme, geometry, position.setup);
        draw_name_plates(canvas, scene, geometry);
        if (is_animating_ && scene.elapsed) {
            draw_animated(canvas, scene, geometry, *scene.elapsed);
        } else {
            draw_still(canvas, scene, geometry);
        }
        // The preview goes over the labels, so that its words stay readable.
        if (scene.shows_labels) {
            draw_labels(canvas, geometry, position);
        }
        if (const auto focus = picker_.focus(scene)) {
            draw_preview(canvas, scene, geometry, *focus, pieces_);
        }
    }

    Reaction handle(const Input& input, const Scene& scene) override {
        return picker_.handle(input, scene);
    }

    Animation animate_last_move(const Scene& scene) override {
        picker_.reset();
        is_animating_ = true;
        const Position& before = position_of(scene.previous_state());
        const Position& after = position_of(scene.state());
        if (is_roll(scene.last_move())) {
            return {.length = tumble_time + (after.must_roll() ? reading_time : Seconds{0}),
                    .cues = {{Seconds{0}, Sound::Roll}}};
        }
        Animation animation = MoveAnimation{before, piece_of(scene.last_move())}.animation();
        if (after.has_finished(before.mover) && !after.is_over()) {
            animation.notice = finish_notice(scene.name_of(scene.previous_state().turn().seat),
                                             after.rank[before.mover]);
        }
        return animation;
    }

    void reset() override {
        picker_.reset();
        is_animating_ = false;
    }

    [[nodiscard]] Palette palette(const State& state, Seat seat) const override {
        return palette_of(color_in(state, seat));
    }

    void draw_emblem(Canvas canvas, const Scene& scene, Seat seat, const Rect& box) override {
        emblems_.draw(canvas, scene, box.height,
                      {color_in(scene.state(), seat), {box.centre(), box.height * 0.47F}});
    }

    [[nodiscard]] std::string tally(const Scene& scene, Seat seat) const override {
        const Position& position = position_of(scene.state());
        const PlayerColor color = color_in(scene.state(), seat);
        if (position.has_finished(color)) {
            return rank_label(position.rank[color]);
        }
        const int in_goal = position.pieces_on(color, position.rules().goal).size();
        return in_goal > 0 ? tr_plural("{count} in goal", "{count} in goal",
                                       static_cast<std::uint64_t>(in_goal))
                           : "";
    }

    [[nodiscard]] std::string prompt(const Scene& scene) const override {
        return position_of(scene.state()).must_roll() ? tr("Roll the die") : tr("Pick a piece");
    }

    [[nodiscard]] SeatRows seat_rows(const Scene& scene) const override {
        const auto seated = [&](PlayerColor left, PlayerColor right) {
            std::vector<Seat> seats;
            for (const PlayerColor color : {left, right}) {
                const PlayerColor shown = following(color, scene.is_flipped ? 2 : 0);
                if (const auto seat = seat_of(shown, position_of(scene.state()).setup)) {
                    seats.push_back(*seat);
                }
            }
            return seats;
        };
        return {seated(PlayerColor::Yellow, PlayerColor::Blue),
                seated(PlayerColor::Green, PlayerColor::Red)};
    }

    [[nodiscard]] bool has_cursor() const override { return picker_.cursor().has_value(); }

    [[nodiscard]] std::string selection() const override {
        return picker_.cursor() ? to_text(piece_move(*picker_.cursor())) : "";
    }

private:
    /// The last roll of everybody but `active`, and a ring round that colour's tray.
    static void draw_yards(Canvas canvas, const Scene& scene, const Geometry& geometry,
                           std::optional<PlayerColor> active) {
        const PerColor<int> rolls = latest_rolls(scene.match, scene.match.ply());
        for (const PlayerColor color : colors_in_play(position_of(scene.state()).setup)) {
            if (color != active && rolls[color] > 0) {
                draw_die_face(canvas, geometry.die(color).inset(geometry.unit() * 0.16F),
                              rolls[color], 0.9F);
            }
        }
        if (active) {
            draw_halo(canvas, geometry.tray(*active), geometry.unit(),
                      scene.theme.highlight.lit(1.15F));
        }
    }

    void draw_animated(Canvas canvas, const Scene& scene, const Geometry& geometry,
                       Seconds elapsed) {
        const Position& before = position_of(scene.previous_state());
        const Move move = scene.last_move();
        const Rect die = geometry.die(before.mover);
        draw_yards(canvas, scene, geometry, before.mover);
        if (!is_roll(move)) {
            draw_die(canvas, die, before.die);
            for (const PieceLook& look :
                 MoveAnimation{before, piece_of(move)}.looks(geometry, elapsed)) {
                pieces_.draw(canvas, scene, geometry.unit(), look);
            }
            // The signs of the pieces that stay where they are.
            Position staying = position_of(scene.state());
            staying.pieces[before.mover][piece_of(move)] = home;
            draw_covered_signs(canvas, scene.theme, geometry, staying);
            return;
        }
        draw_trail(canvas, scene, geometry);
        draw_pieces(canvas, scene, geometry, before, std::nullopt);
        if (elapsed < tumble_time) {
            draw_tumbling_die(canvas, die, die_of(move), progress(elapsed, {}, tumble_time),
                              scene.match.ply());
        } else {
            draw_die(canvas, die, die_of(move));
        }
    }

    void draw_still(Canvas canvas, const Scene& scene, const Geometry& geometry) {
        const Position& position = position_of(scene.state());
        const auto active = scene.match.outcome() ? std::nullopt : std::optional{position.mover};
        draw_yards(canvas, scene, geometry, active);
        draw_trail(canvas, scene, geometry);
        draw_pieces(canvas, scene, geometry, position, picker_.focus(scene));
        if (active && position.must_roll()) {
            draw_waiting_die(canvas, scene, geometry);
        } else if (active) {
            draw_die(canvas, geometry.die(position.mover), position.die);
        }
        draw_suggestions(canvas, scene, geometry);
    }

    static void draw_waiting_die(Canvas canvas, const Scene& scene, const Geometry& geometry) {
        const PlayerColor mover = position_of(scene.state()).mover;
        const Rect die = geometry.die(mover);
        const float unit = geometry.unit();
        if (scene.may_move) {
            canvas.fill(RoundedRect{die.inset(-unit * 0.16F), unit * 0.36F}, scene.theme.highlight,
                        std::max(1.F, unit * 0.2F));
        }
        draw_die(canvas, die, 0);
        if (const std::string words = die_tag(scene); !words.empty()) {
            draw_tag(canvas, geometry, words, die.centre() + Point{0, unit * 1.92F},
                     scene.may_move ? scene.theme.highlight : pure_white);
        }
    }

    void draw_pieces(Canvas canvas, const Scene& scene, const Geometry& geometry,
                     const Position& position, std::optional<std::size_t> focus) {
        const Arrangement spots = geometry.arrange(position);
        const PieceList movable =
            position.must_roll() ? PieceList{} : position.movable(position.die);
        // Every ring goes under every piece, so that the rings of a stack run together.
        for (const std::size_t piece : scene.may_move ? movable : PieceList{}) {
            draw_halo(canvas, spots[position.mover][piece], geometry.unit(), pure_white);
        }
        for (const PlayerColor color : colors_in_play(position.setup)) {
            for (std::size_t piece = 0; piece < pieces_each; ++piece) {
                PieceLook look{color, spots[color][piece]};
                const bool is_choosing = color == position.mover && !movable.empty();
                if (is_choosing && piece == focus) {
                    look.tone = Tone::Selected;
                    look.lift = 0.25F;
                } else if (is_choosing && !position.can_move(piece, position.die)) {
                    look.tone = Tone::Stuck;
                }
                pieces_.draw(canvas, scene, geometry.unit(), look);
            }
        }
        draw_covered_signs(canvas, scene.theme, geometry, position);
    }

    PiecePicker picker_;
    /// The scene's last move is the one that `elapsed` times.
    bool is_animating_ = false;
    BoardPainter board_;
    PiecePainter pieces_;
    PiecePainter emblems_;
};

}  // namespace

std::unique_ptr<View> make_view() {
    return std::make_unique<LudoView>();
}

}  // namespace parlor::render::views::ludo
