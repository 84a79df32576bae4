#include "engine/ludo/heuristic.hpp"

#include <algorithm>
#include <cmath>

namespace parlor::ludo {
namespace {

// What a piece is worth, counted in squares of the ring. The figures were tuned by self-play.
constexpr float worth_of_coming_out = 25;
constexpr float worth_in_lane = 88;
constexpr float worth_in_goal = 108;
/// A piece near the end of the ring is worth this much more than its squares: it has few left on
/// which to be hit.
constexpr float worth_of_surviving = 9;

/// How much a threat counts for each turn that it lies further ahead.
constexpr float later_threat = 0.12F;
/// Not every threat is carried out: the enemy may have a better move, or the piece may get away.
constexpr float caution = 0.62F;

// A lead of `spread` squares multiplies the odds by e. The spread narrows as the leader nears the
// goal, because there is less luck to come. Both figures were fitted to the results of self-play.
constexpr float spread_at_end = 14;
constexpr float spread_per_square_to_go = 0.75F;

using Reach = std::array<std::array<float, ring_length + 1>, ring_length + 1>;

/// `reach[from][to]`: how likely a piece is to land on a ring square soon, stars and sixes counted.
Reach reach_table(bool has_stars) {
    const Rules& rules = rules_of(RuleSet::Danish);
    Reach reach{};
    for (int from = last_star; from >= home; --from) {
        auto& row = reach[static_cast<std::size_t>(from)];
        for (int die = from == home ? six : 1; die <= six && from + die <= last_star; ++die) {
            int place = from == home ? start : from + die;
            row[static_cast<std::size_t>(place)] += 1.0F / six;
            if (has_stars && square_at(place, rules) == Square::Star && place != last_star) {
                place = after_star(place, rules);
                row[static_cast<std::size_t>(place)] += 1.0F / six;
            }
            const float weight = (die == six ? 1 : later_threat) / six;
            for (std::size_t to = 0; to < row.size(); ++to) {
                row[to] += weight * reach[static_cast<std::size_t>(place)][to];
            }
        }
    }
    return reach;
}

/// Roughly the chance that an enemy lands on `color`'s `place`.
float threat_to(const Position& position, PlayerColor color, int place) {
    static const std::array tables{reach_table(true), reach_table(false)};
    const Reach& reach = tables[position.setup.house.has(HouseRule::NoStars) ? 1 : 0];
    float threat = 0;
    for (const int corners : {1, 2, 3}) {
        const PlayerColor enemy = following(color, corners);
        if (!position.is_racing(enemy)) {
            continue;
        }
        const auto target = static_cast<std::size_t>(seen_from_enemy(place, corners));
        bool waiting = false;
        for (const std::size_t from : position.pieces[enemy]) {
            waiting = waiting || from == home;
            threat += from != home && from < target ? reach[from][target] : 0;
        }
        // One six brings out one piece, however many wait.
        threat += waiting ? reach[home][target] : 0;
    }
    return threat;
}

bool is_sheltered(const Position& position, PlayerColor color, int place) {
    const Setup& setup = position.setup;
    const Square square = setup.square_at(place);
    const bool is_own_start = square == Square::Start && !setup.house.has(HouseRule::NoSafeSquares);
    if (square == Square::Globe || is_own_start || setup.is_shared_safe(place)) {
        return true;
    }
    constexpr HouseRules pairs_hold_anywhere{HouseRule::NoSafeSquares, HouseRule::PairsBlock,
                                             HouseRule::PairsShare};
    return position.pieces_on(color, place).size() > 1 &&
           (square != Square::EnemyStart || position.rules().pairs_hold_starts ||
            !(setup.house & pairs_hold_anywhere).empty());
}

float piece_worth(const Position& position, PlayerColor color, int place) {
    const Rules& rules = position.rules();
    if (place == home) {
        return 0;
    }
    if (place >= rules.lane) {
        // Every square of the lane is one exact roll from the goal, so none is better than another.
        return place == rules.goal ? worth_in_goal : worth_in_lane;
    }
    const auto squares = static_cast<float>(place);
    const float lap = squares / ring_length;
    const float worth = worth_of_coming_out + squares + worth_of_surviving * lap * lap;
    if (is_sheltered(position, color, place)) {
        return worth;
    }
    return worth * (1 - std::min(1.0F, caution * threat_to(position, color, place)));
}

}  // namespace

PerColor<float> standings(const Position& position) {
    PerColor<float> standing;
    for (const PlayerColor color : all_colors) {
        for (const int place : position.pieces[color]) {
            standing[color] += piece_worth(position, color, place);
        }
    }
    return standing;
}

Chances chances_of(const Position& position) {
    const PerColor<float> standing = standings(position);
    float lead = 0;
    for (const PlayerColor color : all_colors) {
        lead = position.is_racing(color) ? std::max(lead, standing[color]) : lead;
    }
    const float to_go = pieces_each * worth_in_goal - lead;
    const float spread = spread_at_end + spread_per_square_to_go * to_go;

    Chances chances;
    float total = 0;
    for (const PlayerColor color : all_colors) {
        chances[color] =
            position.is_racing(color) ? std::exp((standing[color] - lead) / spread) : 0;
        total += chances[color];
    }
    for (float& chance : chances.values) {
        chance /= total;
    }
    return chances;
}

}  // namespace parlor::ludo
