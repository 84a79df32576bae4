#include "render/views/ludo/rolls.hpp"

#include <numeric>

#include "engine/ludo/move_text.hpp"
#include "engine/ludo/state.hpp"
#include "render/views/ludo/die.hpp"

namespace parlor::ludo {

PerColour<Rolls> rolls_in(const Match& match, std::size_t plies) {
    PerColour<Rolls> all;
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
    constexpr float smallest_text = 8;
    constexpr Color chalk = Color::hex("#FFF8E8");
    const Rect inner = box.inset(box.height * 0.14F, box.height * 0.11F).snapped();
    const TextStyle style{std::round(inner.height * 0.42F), chalk};
    const bool has_counts = style.size >= smallest_text;
    const float face = std::round(inner.height * (has_counts ? 0.52F : 0.62F));
    const float mean = real(std::accumulate(rolls.counts.begin(), rolls.counts.end(), 0)) / six;
    const float pitch = inner.height / std::max(4.F, real(std::ranges::max(rolls.counts)));

    for (std::size_t i = 0; i < rolls.counts.size(); ++i) {
        const int count = rolls.counts[i];
        const Rect column = inner.column(i, rolls.counts.size());
        const float left = std::round(column.centre().x - face * 0.82F);
        const float top = has_counts ? column.y : std::round(column.centre().y - face / 2);
        draw_die_face(canvas, {left, top, face, face}, static_cast<int>(i) + 1);
        if (has_counts) {
            canvas.text_at(std::to_string(count),
                           {left + face / 2, column.bottom() - style.size * 0.38F}, style);
        }
        Rect gauge = Rect{left + face * 1.18F, column.y, face * 0.42F, column.height}.snapped();
        canvas.fill(gauge, chalk.faded(0.14F));
        const Rect mark{gauge.x - 1, gauge.bottom() - mean * pitch - 1, gauge.width + 2,
                        std::ceil(face / 16)};
        canvas.fill(gauge.cut_bottom(real(count) * pitch), chalk.faded(0.62F));
        if (mean > 0) {
            canvas.fill(mark, chalk);
        }
    }
}

}  // namespace parlor::ludo
