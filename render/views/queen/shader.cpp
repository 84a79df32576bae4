#include "render/views/queen/shader.hpp"

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "engine/core/cell.hpp"

// She is a solid of revolution: a pile of thin discs, topped by a crown. Lengths are fractions of
// the picture's height, and heights are measured up from the middle of her base.
namespace parlor::render::views::queen {
namespace {

constexpr Color queen_gold = Color::hex("#E9B648");
constexpr float floor_level = 0.98F - base_radius * foreshortening;
constexpr float slice_thickness = 0.002F;
constexpr float coronet_height = 0.655F;
constexpr float coronet_radius = 0.15F;

/// A stretch of her outline, which starts at the top of the one before.
struct ProfileSegment {
    float top;
    /// The radius follows a Bézier curve through these three.
    std::array<float, 3> radii;
    /// How far it swells beyond that curve, as a half round.
    float bead = 0;
    bool is_gold = false;
};

constexpr std::array<ProfileSegment, 12> queen_profile{{
    {0.060F, {0.280F, 0.280F, 0.275F}, 0.020F},
    {0.082F, {0.250F, 0.250F, 0.245F}, 0.010F, true},
    {0.140F, {0.225F, 0.245F, 0.180F}, 0.006F},
    {0.158F, {0.165F, 0.165F, 0.160F}, 0.009F, true},
    {0.420F, {0.152F, 0.070F, 0.068F}},
    {0.450F, {0.135F, 0.135F, 0.130F}, 0.022F},
    {0.474F, {0.095F, 0.095F, 0.090F}, 0.013F, true},
    {0.630F, {0.076F, 0.076F, 0.138F}},
    {coronet_height, {0.140F, 0.145F, coronet_radius}, 0.008F, true},
    {0.770F, {0.125F, 0.135F, 0.030F}, 0.010F},
    {0.800F, {0.034F, 0.010F, 0.016F}, 0, true},
    {0.876F, {0.000F, 0.000F, 0.000F}, 0.039F, true},
}};

struct Slice {
    float radius = 0;
    /// How fast the radius shrinks on the way up.
    float taper = 0;
    bool is_gold = false;
};

/// x to the right, y up, and z towards the viewer.
struct Direction {
    float x;
    float y;
    float z;

    [[nodiscard]] float facing(Direction other) const {
        const float along = x * other.x + y * other.y + z * other.z;
        return std::max(0.F, along / std::sqrt(x * x + y * y + z * z));
    }
};

std::vector<Slice> slices_of_profile() {
    std::vector<Slice> slices;
    float bottom = 0;
    for (const ProfileSegment& part : queen_profile) {
        while (real(slices.size()) * slice_thickness < part.top) {
            const float t =
                std::max(0.F, real(slices.size()) * slice_thickness - bottom) / (part.top - bottom);
            const float curve = std::lerp(std::lerp(part.radii[0], part.radii[1], t),
                                          std::lerp(part.radii[1], part.radii[2], t), t);
            slices.push_back({curve + part.bead * 2 * std::sqrt(t * (1 - t)), 0, part.is_gold});
        }
        bottom = part.top;
    }
    for (std::size_t i = 0; i < slices.size(); ++i) {
        const float above = i + 1 < slices.size() ? slices[i + 1].radius : 0;
        slices[i].taper = (slices[i].radius - above) / slice_thickness;
    }
    return slices;
}

class QueenShader {
public:
    QueenShader(Canvas canvas, const Theme& theme, Color body_color)
        : canvas_{canvas}, is_flat_{theme.is_flat}, body_color_{body_color} {}

    void paint() const {
        paint_points(-1);
        paint_body();
        paint_points(1);
    }

private:
    [[nodiscard]] float scale() const { return canvas_.bounds().height; }

    [[nodiscard]] Point on_canvas(float angle, float radius, float height) const {
        const Point around = heading(angle) * radius;
        return {canvas_.bounds().centre().x + around.x * scale(),
                (floor_level - height + around.y * foreshortening) * scale()};
    }

    /// Lit from the top left, with the board's glow on the other side.
    [[nodiscard]] Color lit(Color color, Direction normal) const {
        if (is_flat_) {
            return color;
        }
        const float diffuse = normal.facing({-0.52F, 0.58F, 0.63F});
        const float gleam = std::pow(normal.facing({-0.42F, 0.27F, 0.866F}), 28.F);
        const float glow = std::pow(normal.facing({0.97F, 0.1F, 0.22F}), 6.F);
        return mix(mix(color.lit(0.42F + 0.8F * diffuse), Color::hex("#EBCFA0"), 0.22F * glow),
                   pure_white, 0.6F * gleam);
    }

    /// The highest disc that covers a point is the one that is seen there.
    [[nodiscard]] std::optional<Color> body_at(Point point) const {
        const float x = (point.x - canvas_.bounds().centre().x) / scale();
        const float level = floor_level - point.y / scale();
        const float reach = base_radius * foreshortening;
        const int highest = std::min(rounded((level + reach) / slice_thickness),
                                     static_cast<int>(slices_.size()) - 1);
        for (int i = highest; i >= 0 && real(i) * slice_thickness > level - reach; --i) {
            const Slice& slice = slices_[static_cast<std::size_t>(i)];
            const float z = (real(i) * slice_thickness - level) / foreshortening;
            if (x * x + z * z < slice.radius * slice.radius) {
                const float towards = std::sqrt(slice.radius * slice.radius - x * x);
                return lit(slice.is_gold ? queen_gold : body_color_,
                           {x, slice.taper * slice.radius, towards});
            }
        }
        return std::nullopt;
    }

    /// Several samples to a pixel smooth the edges, and a small picture needs more of them.
    void paint_body() const {
        const int across = scale() < 200 ? 4 : 2;
        const Rect box =
            Rect::around(canvas_.bounds().centre(), 2.2F * base_radius * scale(), scale() + 2);
        canvas_.shade(RoundedRect{box}, [&](Point pixel) {
            Color mean;
            float hits = 0;
            for (int sample = 0; sample < across * across; ++sample) {
                const Cell part{sample % across, sample / across};
                const Point offset{real(part.x) + 0.5F, real(part.y) + 0.5F};
                if (const auto color =
                        body_at(pixel + offset * (1 / real(across)) - Point{0.5F, 0.5F})) {
                    mean = mix(mean, *color, 1 / ++hits);
                }
            }
            return mean.faded(hits / real(across * across));
        });
    }

    /// The coronet's points on the far side (-1) or the near side (1), from the edges inwards.
    void paint_points(float side) const {
        constexpr float spacing = pi / 5;
        for (const float place : {0.5F, 4.5F, 1.5F, 3.5F, 2.5F}) {
            const float angle = side * place * spacing;
            const Point out = heading(angle);
            const Point tip = on_canvas(angle, coronet_radius * 1.4F, coronet_height + 0.105F);
            const Polygon point{
                {on_canvas(angle - spacing / 2, coronet_radius, coronet_height), tip,
                 on_canvas(angle + spacing / 2, coronet_radius, coronet_height)},
                0.004F * scale()};
            canvas_.fill(
                point,
                lit(queen_gold, {side * out.x, 0.15F, side * out.y}).lit(side < 0 ? 0.72F : 1));
            const Circle pearl{tip, 0.023F * scale()};
            canvas_.shade(pearl, [&](Point at) {
                const Point offset = (at - tip) * (1 / pearl.radius);
                const float bulge = std::sqrt(std::max(0.01F, 1 - dot(offset, offset)));
                return lit(queen_gold, {offset.x, -offset.y, bulge});
            });
        }
    }

    Canvas canvas_;
    bool is_flat_;
    Color body_color_;
    std::vector<Slice> slices_ = slices_of_profile();
};

Image silhouette_of(Image picture) {
    for (int y = 0; y < picture.height(); ++y) {
        for (std::uint32_t& pixel : std::span{picture.row(y), picture.row(y) + picture.width()}) {
            pixel &= pure_black.pixel();
        }
    }
    return picture;
}

}  // namespace

void paint_queen(Canvas canvas, const Theme& theme, Color body_color) {
    Image figure{rounded(canvas.bounds().width), rounded(canvas.bounds().height)};
    QueenShader{Canvas{figure, canvas.fonts()}, theme, body_color}.paint();

    // A dark edge keeps her gold distinct from a light square.
    const Image silhouette = silhouette_of(figure);
    const float edge = std::ceil(canvas.bounds().height / 200);
    for (const Point shift : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
        canvas.draw(silhouette, shift * edge, 0.5F);
    }
    canvas.draw(figure, {});
}

}  // namespace parlor::render::views::queen
