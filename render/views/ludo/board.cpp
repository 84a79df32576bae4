#include "render/views/ludo/board.hpp"

#include "engine/ludo/layout.hpp"
#include "render/views/common/wood.hpp"
#include "render/views/ludo/pieces.hpp"
#include "render/views/ludo/signs.hpp"

namespace parlor::render::views::ludo {
namespace {

/// One colour's quarter of the board: its yard, its stretch of the ring, its lane and its goal.
class QuadrantPainter {
public:
    QuadrantPainter(Canvas canvas, const Theme& theme, const Geometry& geometry, const Setup& setup,
                    PlayerColor color)
        : canvas_{canvas},
          theme_{theme},
          geometry_{geometry},
          setup_{setup},
          rules_{rules_of(setup.rule_set)},
          color_{color},
          palette_{palette_of(color, theme)},
          is_empty_seat_{!setup.playing.contains(color)},
          unit_{geometry.unit()},
          hairline_{std::ceil(unit_ / 64)} {}

    void draw() const {
        draw_yard();
        draw_tray();
        // The ring is shared out so that each colour gets its own last star.
        for (int place = start; place <= quarter - 2; ++place) {
            draw_square(place);
        }
        draw_square(last_star);
        draw_tile(geometry_.square(following(color_, 3), quarter), theme_.light_square, 0);
        for (int place = rules_.goal - lane_length; place < rules_.goal; ++place) {
            draw_tile(geometry_.square(color_, place), tinted_wood(0.62F), place);
        }
        draw_lane_entrance();
        draw_goal();
    }

private:
    /// Pale wood dyed in the colour. An empty seat's is faded.
    [[nodiscard]] Color tinted_wood(float strength) const {
        return mix(theme_.light_square, palette_.primary,
                   is_empty_seat_ ? strength * 0.45F : strength);
    }
    [[nodiscard]] Color ink() const { return theme_.frame; }
    [[nodiscard]] int grain_seed(int number) const {
        return static_cast<int>(index_of(color_)) * 64 + number;
    }
    [[nodiscard]] Point at(float x, float y) const { return geometry_.at(color_, {x, y}); }

    template <Shape Inlay>
    void inlay(const Inlay& shape, Color color, int number) const {
        if (theme_.is_flat) {
            canvas_.fill(shape, color);
        } else {
            canvas_.shade(shape,
                          Veneer{color, Veneer::Grain::Across, 2 * unit_, grain_seed(number)});
        }
    }

    void draw_yard() const {
        const Rect yard = geometry_.yard(color_);
        const Color dyed = mix(palette_.primary, palette_.dark, 0.55F);
        draw_veneer(canvas_, yard, mix(dyed, theme_.dark_square, is_empty_seat_ ? 0.74F : 0.16F),
                    theme_, Veneer::Grain::Down, 3 * unit_, grain_seed(60));
        canvas_.fill(Outline{RoundedRect{yard}, hairline_}, ink().faded(0.8F));
        canvas_.fill(
            Outline{RoundedRect{yard.inset(unit_ * 0.2F).snapped(), unit_ * 0.2F}, hairline_},
            theme_.light_square.faded(0.55F));
    }

    void draw_tray() const {
        const Circle tray = geometry_.tray(color_);
        canvas_.fill(Circle{tray.centre, tray.radius + unit_ * 0.06F}, ink().faded(0.75F));
        inlay(tray, mix(theme_.light_square, theme_.dark_square, is_empty_seat_ ? 0.4F : 0), 61);
        draw_recess(tray, unit_ * 0.22F);
        for (std::size_t piece = 0; piece < pieces_each; ++piece) {
            const Circle socket{geometry_.socket(color_, piece).centre, unit_ * 0.34F};
            canvas_.fill(socket, theme_.dark_square.faded(0.16F));
            draw_recess(socket, unit_ * 0.12F);
        }
    }

    /// The shadow that a hollow's rim casts into it.
    void draw_recess(const Circle& hollow, float depth) const {
        if (theme_.is_flat) {
            return;
        }
        const Circle lit{hollow.centre + Point{0.2F, 0.35F} * depth, hollow.radius};
        canvas_.shade(Outline{hollow, 1.5F * depth}, [&](Point point) {
            const float shadow = std::clamp(1 + lit.distance(point) / depth, 0.F, 1.4F);
            return pure_black.faded(0.2F * shadow * shadow);
        });
    }

    void draw_tile(const Rect& rect, Color color, int number) const {
        draw_veneer(canvas_, rect, color, theme_,
                    number % 2 == 0 ? Veneer::Grain::Across : Veneer::Grain::Down, unit_,
                    grain_seed(number));
        canvas_.fill(Outline{RoundedRect{rect}, hairline_}, ink().faded(0.34F));
    }

    void draw_square(int place) const {
        const Rect rect = geometry_.square(color_, place);
        const SquareSign sign = sign_on(place, setup_);
        const Circle middle{rect.centre(), unit_ * 0.37F};
        if (place == start) {
            draw_tile(rect, tinted_wood(0.62F), place);
            draw_sign(canvas_, sign, {middle.centre, unit_ * 0.43F}, theme_.light_square, theme_);
            const float reach = sign == SquareSign::None ? 0.27F : 0.19F;
            canvas_.fill(arrow({at(-1, 5.97F + reach), at(-1, 5.97F - reach)}, unit_ * reach / 2),
                         palette_.secondary.faded(0.85F));
            return;
        }
        // A safe square is dark all over, so that it still shows when a piece covers its sign.
        const bool is_safe = sign == SquareSign::Globe || sign == SquareSign::Shield;
        draw_tile(rect, mix(theme_.light_square, theme_.dark_square, is_safe ? 0.5F : 0), place);
        const Color star_color = place == last_star ? tinted_wood(1) : star_gold;
        draw_sign(canvas_, sign, middle, is_safe ? theme_.light_square : star_color, theme_);
    }

    /// An arrowhead shows from where the lane is entered: the last star, or on the long track the
    /// start square, with a wall across the usual way in.
    void draw_lane_entrance() const {
        const int first = rules_.goal - lane_length;
        const Point inside = geometry_.square(color_, first).centre();
        const Point inwards = inside - geometry_.square(color_, first - 1).centre();
        const Point sideways{-inwards.y, inwards.x};
        const Point edge = inside - inwards * 0.5F;
        const Color mark = palette_.secondary;
        canvas_.fill(Stroke{{edge + inwards * 0.2F + sideways * 0.2F, edge + inwards * 0.4F,
                             edge + inwards * 0.2F - sideways * 0.2F},
                            unit_ * 0.09F},
                     mark.faded(0.7F));
        if (first - 1 != last_star) {
            canvas_.fill(Stroke{{at(-0.46F, 6.5F), at(0.46F, 6.5F)}, unit_ * 0.1F}, mark);
        }
    }

    void draw_goal() const {
        const Polygon wedge{{at(0, 0), at(1.5F, 1.5F), at(-1.5F, 1.5F)}, 0.5F};
        inlay(wedge, tinted_wood(0.68F), 63);
        canvas_.fill(Outline{wedge, hairline_ + 0.5F}, ink().faded(0.7F));
    }

    Canvas canvas_;
    const Theme& theme_;
    const Geometry& geometry_;
    const Setup& setup_;
    const Rules& rules_;
    PlayerColor color_;
    Palette palette_;
    bool is_empty_seat_;
    float unit_;
    float hairline_;
};

}  // namespace

void BoardPainter::draw(Canvas canvas, const Theme& theme, const Geometry& geometry,
                        const Setup& setup) {
    const Rect surface = geometry.grid().surface();
    const float frame = geometry.grid().frame_width();
    const Rect whole = surface.inset(-frame - frame_shadow_reach(frame));
    if (const Key key{theme, geometry, setup}; key != key_) {
        key_ = key;
        picture_ = {};  // Frees the old picture before the new one is made.
        picture_ = Image{rounded(whole.width), rounded(whole.height)};
        const Canvas blank{picture_, canvas.fonts()};
        const Point shift = Point{} - whole.corner();
        if (frame > 0) {
            draw_frame(blank, surface.moved(shift), frame, theme);
        }
        blank.fill(surface.moved(shift), theme.frame);
        const Geometry shifted = geometry.moved(shift);
        for (const PlayerColor color : all_colors) {
            QuadrantPainter{blank, theme, shifted, setup, color}.draw();
        }
    }
    canvas.draw(picture_, whole.corner());
}

}  // namespace parlor::render::views::ludo
