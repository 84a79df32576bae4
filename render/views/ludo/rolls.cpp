#include "render/views/ludo/rolls.hpp"

#include <numeric>

#include "engine/ludo/move_text.hpp"
#include "engine/ludo/state.hpp"
#include "render/views/ludo/die.hpp"

namespace parlor::render::views::ludo {
namespace {

constexpr Color roll_count_color = Color::hex("#FFF8E8");

/// `level` and `mark` are shares of the gauge's height.
void draw_gauge(Canvas canvas, Rect gauge, float level, float mark) {
    const Rect line{gauge.x - 1, gauge.bottom() - mark * gauge.height - 1, gauge.width + 2,
                    std::ceil(gauge.width / 8)};
    canvas.fill(gauge, roll_count_color.faded(0.14F));
    canvas.fill(gauge.cut_bottom(level * gauge.height), roll_count_color.faded(0.62F));
    if (mark > 0) {
        canvas.fill(line, roll_count_color);
    }
}

}  // namespace

PerColor<Rolls> rolls_in(const Match& match, std::size_t plies) {
    PerColor<Rolls> all;
    for (std::size_t ply = 0; ply < plies; ++ply) {
        if (const Move move = match.move_at(ply); is_roll(move)) {
            Rolls& rolls = all[position_of(*match.state_at(ply)).mover];
            rolls.latest = die_of(move);
            ++rolls.counts.at(static_cast<std::size_t>(rolls.latest - 1));
        }
    }
    return all;
}

void draw_rolls(Canvas canvas, const Rect& box, const Rolls& rolls) {
    // A small board leaves out the bars, and a tiny one the counts too.
    const bool has_bars = box.height >= 30;
    const bool has_counts = box.height >= 19;
    const Rect inner = box.inset(box.height * 0.14F, box.height * (has_bars ? 0.11F : 0.05F));
    const float face = std::round(inner.height * 0.52F);
    const TextStyle style{std::max(8.F, std::round(inner.height * 0.42F)), roll_count_color};
    const float mean = real(std::accumulate(rolls.counts.begin(), rolls.counts.end(), 0)) / six;
    const float full = std::max(4.F, real(std::ranges::max(rolls.counts)));

    for (std::size_t i = 0; i < rolls.counts.size(); ++i) {
        const int count = rolls.counts[i];
        const Rect column = inner.column(i, rolls.counts.size());
        const float left = std::round(column.centre().x - face * (has_bars ? 0.82F : 0.5F));
        const float top = has_counts ? column.y : std::round(column.centre().y - face / 2);
        draw_die_face(canvas, {left, top, face, face}, static_cast<int>(i) + 1);
        if (has_counts) {
            canvas.text_at(std::to_string(count),
                           {left + face / 2, column.bottom() - style.size * 0.42F}, style);
        }
        if (has_bars) {
            draw_gauge(canvas,
                       Rect{left + face * 1.18F, top, face * 0.42F, column.height}.snapped(),
                       real(count) / full, mean / full);
        }
    }
}

}  // namespace parlor::render::views::ludo
