#include "app/session/clocks.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/translation.hpp"

namespace parlor::app {

std::string TimeControl::title() const {
    return tr("{minutes} min + {seconds} s",
              {{"minutes", std::chrono::floor<std::chrono::minutes>(base).count()},
               {"seconds", std::chrono::floor<std::chrono::seconds>(increment).count()}});
}

std::string Clocks::face(Seat seat) const {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(left.at(index_of(seat))).count();
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

void Clocks::fit_history_to(const Match& match, std::size_t opening_plies) {
    if (history.size() > match.length()) {
        history.resize(match.length() + 1);
        return;
    }
    history.assign(match.length() + 1, left);
    for (std::size_t ply = match.ply(); ply-- > 0;) {
        if (ply == 0 || ply < opening_plies) {
            history[ply] = set_to(control).left;
            continue;
        }
        history[ply] = history[ply + 1];
        const Seat mover = match.state_at(ply)->turn().seat;
        if (match.state_at(ply + 1)->turn().seat != mover) {
            // Taking an increment back must not lose the game on time.
            constexpr Milliseconds least = std::chrono::seconds{1};
            Milliseconds& time = history[ply][index_of(mover)];
            time = std::max(time - control.increment, std::min(time, least));
        }
    }
}

}  // namespace parlor::app
