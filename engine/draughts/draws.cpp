#include "engine/draughts/draws.hpp"

#include <algorithm>

namespace parlor::checkers {
namespace {

using EndingKind = EndingRule::Kind;

bool has_enough(const EndingRule& rule, SquareSet pieces, SquareSet kings) {
    return pieces.size() >= rule.fewest_pieces && pieces.size() <= rule.most_pieces &&
           (pieces & kings).size() >= rule.fewest_kings;
}

/// The side that has only a king, against the pieces that the rule speaks of.
std::optional<Side> lone_king_in(const Position& position, const EndingRule& rule) {
    for (const Side side : all_sides) {
        if (position.pieces(side).size() == 1 && position.men(side).empty() &&
            has_enough(rule, position.pieces(other(side)), position.kings)) {
            return side;
        }
    }
    return std::nullopt;
}

bool has_kings_on_both_sides(const Position& position, const EndingRule& rule) {
    return has_enough(rule, position.black | position.white, position.kings) &&
           !(position.black & position.kings).empty() && !(position.white & position.kings).empty();
}

/// Its id is still to be given the rule's place in the list.
std::optional<EndingLimit> limit_by(const Position& position, const EndingRule& rule) {
    EndingLimit limit{.plies = 2 * rule.moves};
    if (rule.kind == EndingKind::KingsOnBothSides) {
        limit.id = 64 * position.piece_count() + position.kings.size();
        return has_kings_on_both_sides(position, rule) ? std::optional{limit} : std::nullopt;
    }
    const std::optional<Side> lone = lone_king_in(position, rule);
    const auto holds_diagonal = [&](Side side) {
        return !(position.pieces(side) & position.geometry().long_diagonal()).empty();
    };
    if (!lone || (rule.kind == EndingKind::LoneKingOnLongDiagonal && !holds_diagonal(*lone))) {
        return std::nullopt;
    }
    limit.starts_count =
        rule.kind != EndingKind::LoneKingAgainstLongDiagonal || holds_diagonal(other(*lone));
    return limit;
}

}  // namespace

const DrawRules& draw_rules_of(RuleSet set) {
    static const auto all = [] {
        std::vector<DrawRules> each;
        each.reserve(all_rules.size());
        for (const Rules& rules : all_rules) {
            each.push_back({.repetitions = rules.repetitions,
                            .reversible_plies = 2 * rules.no_progress_moves,
                            .no_progress_reason = rules.no_progress_reason,
                            .by_agreement = true});
        }
        return each;
    }();
    return all[static_cast<std::size_t>(set)];
}

std::vector<EndingLimit> ending_limits_of(const Position& position) {
    const std::span<const EndingRule> rules = position.rules().endings;
    std::vector<EndingLimit> limits;
    for (std::size_t row = 0; row < rules.size(); ++row) {
        if (std::optional<EndingLimit> limit = limit_by(position, rules[row])) {
            limit->id = limit->id * static_cast<int>(rules.size()) + static_cast<int>(row);
            limits.push_back(*limit);
        }
    }
    return limits;
}

bool has_ending_limit(const Position& position, int id) {
    const std::span<const EndingRule> rules = position.rules().endings;
    const auto count = static_cast<int>(rules.size());
    const auto limit = limit_by(position, rules[static_cast<std::size_t>(id % count)]);
    return limit && limit->id == id / count;
}

int plies_to_draw(const Position& position) {
    int moves = position.rules().no_progress_moves;
    for (const EndingRule& rule : position.rules().endings) {
        // The other kinds depend on where the pieces have been.
        if (rule.kind == EndingKind::LoneKing && lone_king_in(position, rule)) {
            moves = std::min(moves, rule.moves);
        }
    }
    return 2 * moves;
}

int fewest_plies_to_draw(const Rules& rules) {
    int moves = rules.no_progress_moves;
    for (const EndingRule& rule : rules.endings) {
        moves = std::min(moves, rule.moves);
    }
    return 2 * moves;
}

}  // namespace parlor::checkers
