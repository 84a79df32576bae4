#include "app/players/time_manager.hpp"

#include <algorithm>
#include <numeric>

namespace parlor::app {

MoveTime MoveTime::on(const std::optional<ClockReading>& clock) {
    if (!clock) {
        return {std::chrono::seconds{4}, std::chrono::seconds{8}};
    }
    // The game is always expected to last this much longer, so the time never runs out.
    constexpr int moves_ahead = 30;
    constexpr int most_in_usuals = 4;
    constexpr Milliseconds least{1};
    // A move takes a moment to reach the clock, and longer on a busy machine.
    const Milliseconds reserve =
        std::min(Milliseconds{200} + clock->left / 50, clock->left * 3 / 4);
    const Milliseconds usable = clock->left - reserve;
    const int moves = std::clamp(clock->moves_to_go.value_or(moves_ahead), 1, moves_ahead);
    const Milliseconds usual = (usable + clock->increment * (moves - 1)) / moves;
    const Milliseconds most =
        std::max(std::min(most_in_usuals * usual, moves == 1 ? usable : usable / 2), least);
    return {std::min(usual, most), most};
}

bool TimeManager::is_enough_after(const Decision& pass) {
    // The next pass takes about as long as all before it, so it would end well past the usual time.
    constexpr double share_to_begin = 0.7;
    constexpr int passes_to_trust = 3;
    constexpr int passes_to_be_sure = 8;
    constexpr double untrusted_factor = 1.6;
    constexpr double sure_factor = 0.8;
    constexpr double worrying_fall = 0.02;
    constexpr double worried_factor = 1.5;

    const bool has_fallen = best_ && pass.win_chance < recent_chance_ - worrying_fall;
    recent_chance_ = best_ ? std::midpoint(recent_chance_, pass.win_chance) : pass.win_chance;
    passes_with_best_ = best_ == pass.move ? passes_with_best_ + 1 : 1;
    best_ = pass.move;

    double share = has_fallen ? share_to_begin * worried_factor : share_to_begin;
    if (passes_with_best_ < passes_to_trust) {
        share *= untrusted_factor;
    } else if (passes_with_best_ >= passes_to_be_sure) {
        share *= sure_factor;
    }
    // Pondering counts once the search has got back to where that ended.
    const Milliseconds spent =
        pass.depth >= pondering_.depth ? pass.elapsed + pondering_.time : pass.elapsed;
    return spent >= share * time_.usual;
}

}  // namespace parlor::app
