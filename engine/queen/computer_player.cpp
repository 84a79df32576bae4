#include "engine/queen/computer_player.hpp"

#include <algorithm>
#include <array>

#include "engine/core/random.hpp"
#include "engine/queen/cold.hpp"
#include "engine/queen/perfect_play.hpp"
#include "engine/queen/state.hpp"

namespace parlor::queen {
namespace {

struct Skill {
    /// It knows the cold squares up to this pair.
    int last_pair = 0;
    /// How many moves it looks at for one that does not hand over a cold square that it knows.
    int attempts = 1;
    /// It places the queen on a cold square, which leaves a learner no chance.
    bool places_to_win = false;

    [[nodiscard]] bool knows(Cell cold) const { return pair_of(cold) <= last_pair; }

    [[nodiscard]] std::optional<Cell> win_from(Cell square) const {
        const auto cold = first_cold_from(square);
        return cold && knows(*cold) ? cold : std::nullopt;
    }
};

/// The last of these gives the hints, so it knows every pair that the window can show.
Skill skill_at(int level) {
    constexpr std::array<Skill, max_level - 1> levels{
        {{0, 1}, {0, 3}, {1, 2}, {1, 6}, {2, 8}, {3, 12}, {5, 16}, {8, 24}, {15, 32, true}}};
    return levels.at(static_cast<std::size_t>(level - min_level));
}

Decision decided(Cell target, int score) {
    return {.move = to_move(target), .score = score, .win_chance = (score + 1) / 2.0, .depth = 1};
}

Cell guess(const Position& position, const Skill& skill, Random& random) {
    for (int attempt = 1;; ++attempt) {
        const Cell target = position.nth_target(random.below(position.target_count()));
        if (attempt == skill.attempts || !skill.win_from(target)) {
            return target;
        }
    }
}

/// Every cold square wins, and a distant one makes a game of it.
Decision place_to_win(int last_pair, Random& random) {
    const Cell cold = cold_square(random.between(last_pair / 2 + 1, last_pair));
    return decided(random.percent(50) ? cold : mirrored(cold), 1);
}

Decision choose_as_learner(const Position& position, const Skill& skill, Random& random) {
    const auto& from = position.queen;
    if (!from && skill.places_to_win) {
        return place_to_win(std::min(skill.last_pair, last_pair_within(position.size)), random);
    }
    if (const auto cold = from ? skill.win_from(*from) : std::nullopt) {
        return decided(*cold, 1);
    }
    const bool sees_defeat = from && is_cold(*from) && skill.knows(*from);
    return decided(guess(position, skill, random), sees_defeat ? -1 : 0);
}

Decision choose_perfectly(const Position& position, Random& random) {
    if (!position.queen) {
        return place_to_win(last_pair_within(position.size), random);
    }
    const Proof proof = perfect_play(position);
    return decided(to_target(proof.move), proof.verdict == Verdict::Win ? 1 : -1);
}

}  // namespace

Decision ComputerPlayer::choose(const Match& match, const Request& request) {
    const Position& position = position_of(match.state());
    const int level = request.limits.level;
    Random random{request.seed};
    return level == max_level ? choose_perfectly(position, random)
                              : choose_as_learner(position, skill_at(level), random);
}

}  // namespace parlor::queen
