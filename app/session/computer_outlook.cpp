#include "app/session/computer_outlook.hpp"

#include <algorithm>
#include <cmath>

namespace parlor::app {

void ComputerOutlook::note(const Record& record, const Decision& decision) {
    // A learner against a lower level should get to finish the game.
    constexpr int least_level_to_resign = 7;
    constexpr double hopeless_chance = 0.07;
    // Once the kings are only shuffling, a clear piece down is enough, as with two kings against
    // three.
    constexpr double hopeless_chance_without_progress = 0.1;
    constexpr double level_margin = 0.03;
    constexpr std::size_t least_plies_without_progress = 4;
    const Match& match = record.match;
    const auto* const computer =
        std::get_if<ComputerSeat>(&record.seats[index_of(match.state().turn().seat)]);
    if (computer == nullptr || computer->player != main_player ||
        std::ranges::none_of(record.seats, is_person) ||
        !match.game().draw_rules_at(match.state()).by_agreement) {
        return;
    }
    const bool lacks_progress = match.reversible_plies() >= least_plies_without_progress;
    const bool is_dead = lacks_progress && std::abs(decision.win_chance - 0.5) <= level_margin;
    const bool is_hopeless =
        computer->level >= least_level_to_resign &&
        decision.win_chance <=
            (lacks_progress ? hopeless_chance_without_progress : hopeless_chance);
    dead_moves_ = is_dead ? dead_moves_ + 1 : 0;
    hopeless_moves_ = is_hopeless ? hopeless_moves_ + 1 : 0;
}

std::optional<ComputerOutlook::Offer> ComputerOutlook::offer() const {
    constexpr int moves_to_be_sure = 3;
    if (hopeless_moves_ >= moves_to_be_sure) {
        return Offer::Resignation;
    }
    return dead_moves_ >= moves_to_be_sure ? std::optional{Offer::Draw} : std::nullopt;
}

}  // namespace parlor::app
