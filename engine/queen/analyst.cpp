#include "engine/queen/analyst.hpp"

#include "engine/core/translation.hpp"
#include "engine/queen/cold.hpp"
#include "engine/queen/computer_player.hpp"
#include "engine/queen/state.hpp"
#include "engine/search/player_analyst.hpp"

namespace parlor::queen {
namespace {

std::string queen_fault(const State& /*state*/, const Comparison& comparison) {
    if (to_target(comparison.best.move) == goal) {
        return tr("This misses the goal, which was one move away.");
    }
    const auto reply = first_cold_from(to_target(comparison.played.move));
    if (!reply) {
        return {};
    }
    if (reply == goal) {
        return tr("This leaves her in line with the goal, so the next move corners her.");
    }
    return tr(
        "This leaves her in reach of the cold square {x} across and {y} up, from which every move "
        "loses.",
        {{"x", reply->x}, {"y", reply->y}});
}

std::string queen_hint(const State& state, const Decision& line) {
    const Cell target = to_target(line.move);
    if (target == goal) {
        return tr("She can reach the goal, and that wins.");
    }
    if (is_cold(target)) {
        return pair_of(target) == 1
                   ? tr("From there, every move leaves her in line with the goal for you.")
                   : tr("It leaves her on a cold square, from which every move loses.");
    }
    const auto& queen = position_of(state).queen;
    return queen && is_cold(*queen)
               ? tr("She is on a cold square, so every move loses unless the other side slips.")
               : "";
}

}  // namespace

std::unique_ptr<Analyst> make_analyst() {
    return std::make_unique<PlayerAnalyst>(std::make_unique<ComputerPlayer>(),
                                           PlayerAnalyst::Reasons{queen_fault, queen_hint});
}

}  // namespace parlor::queen
