#include "app/session/draw_warning.hpp"

#include "engine/core/translation.hpp"

namespace parlor::app {

std::optional<DrawWarning> DrawWarning::of(const Match& match) {
    const auto count = match.nearest_draw();
    if (!count || count->plies_left() <= 0 || match.outcome()) {
        return std::nullopt;
    }
    // A limit on an ending is the less well known, so it is shown sooner.
    const int most_moves = count->is_ending_limit ? 20 : 10;
    const int moves = (count->plies_left() + 1) / 2;
    if (moves > most_moves) {
        return std::nullopt;
    }
    return DrawWarning{
        tr_plural("Draw in {count} move", "Draw in {count} moves",
                  static_cast<std::uint64_t>(moves)),
        count->is_ending_limit
            ? tr_plural("The limit for this ending is {count} move each.",
                        "The limit for this ending is {count} moves each.",
                        static_cast<std::uint64_t>(count->limit / 2))
            : tr("The limit: {rule}",
                 {{"rule", tr(match.game().draw_rules_at(match.state()).no_progress_reason)}}),
        static_cast<double>(count->plies) / count->limit};
}

}  // namespace parlor::app
