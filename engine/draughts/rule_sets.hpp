#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/draughts/rules.hpp"

// The rule sets that Parlor plays. Another is one more row here, and a file of weights.
namespace parlor::checkers {

inline constexpr std::array international_endings{
    EndingRule{EndingRule::Kind::LoneKing, 16, 1, 3},
    EndingRule{EndingRule::Kind::LoneKing, 5, 1, 2},
};
inline constexpr std::array russian_endings{
    EndingRule{EndingRule::Kind::LoneKing, 15, 3, 12, 3},
    EndingRule{EndingRule::Kind::LoneKing, 5, 1, 2},
    EndingRule{EndingRule::Kind::LoneKingOnLongDiagonal, 5, 3, 3},
    EndingRule{EndingRule::Kind::KingsOnBothSides, 30, 4, 5},
    EndingRule{EndingRule::Kind::KingsOnBothSides, 60, 6, 7},
};
inline constexpr std::array pool_endings{
    EndingRule{EndingRule::Kind::LoneKing, 13, 3, 3, 3},
};
inline constexpr std::array spanish_endings{
    EndingRule{EndingRule::Kind::LoneKingAgainstLongDiagonal, 12, 3, 3, 3},
};
inline constexpr std::array czech_endings{
    EndingRule{EndingRule::Kind::LoneKing, 15, 3, 3, 3},
    EndingRule{EndingRule::Kind::LoneKing, 5, 1, 2},
    EndingRule{EndingRule::Kind::LoneKingOnLongDiagonal, 5, 3, 3, 3},
};

inline constexpr std::array all_rules{
    Rules{.name = "english",
          .label = tr_later("English"),
          .title = tr_later_in("rule set", "Checkers"),
          .difference = tr_later("Men take forward only, and kings step one square."),
          .game_type = 21,
          .first_mover = Side::Black,
          .square_names = SquareNames::NumbersFromBlack,
          .kings_fly = false,
          .counts_each_path = true,
          .no_progress_moves = 40,
          .no_progress_reason = tr_later("40 moves each without a capture or a move by a man.")},
    Rules{.name = "international",
          .label = tr_later("International"),
          .title = tr_later("International draughts"),
          .difference = tr_later("A 10×10 board, flying kings, and you must take the most."),
          .game_type = 20,
          .geometry = Geometry{10},
          .square_names = SquareNames::NumbersFromBlack,
          .points_for_win = 2,
          .men_take_backward = true,
          .priority = CapturePriority::MostPieces,
          .no_progress_moves = 25,
          .no_progress_reason = tr_later("25 moves each without a capture or a move by a man."),
          .endings = international_endings},
    Rules{.name = "russian",
          .label = tr_later("Russian"),
          .title = tr_later("Russian draughts"),
          .difference = tr_later("Flying kings, and a man can be crowned in mid-capture."),
          .game_type = 25,
          .capture_sign = ':',
          .men_take_backward = true,
          .crowns_in_passing = true,
          .no_progress_moves = 15,
          .no_progress_reason = tr_later("15 moves each without a capture or a move by a man."),
          .endings = russian_endings},
    Rules{.name = "brazilian",
          .label = tr_later("Brazilian"),
          .title = tr_later("Brazilian draughts"),
          .difference = tr_later("The international rules on a board of 8×8."),
          .game_type = 26,
          .men_take_backward = true,
          .priority = CapturePriority::MostPieces,
          .no_progress_moves = 20,
          .no_progress_reason = tr_later("20 moves each without a capture or a move by a man."),
          .endings = russian_endings},
    Rules{.name = "pool",
          .label = tr_later("Pool"),
          .title = tr_later("Pool checkers"),
          .difference = tr_later("Flying kings, men take backward, and any capture will do."),
          .game_type = 23,
          .first_mover = Side::Black,
          .square_names = SquareNames::NumbersFromBlack,
          .men_take_backward = true,
          .no_progress_moves = 30,
          .no_progress_reason = tr_later("30 moves each without a capture or a move by a man."),
          .endings = pool_endings},
    Rules{.name = "italian",
          .label = tr_later("Italian"),
          .title = tr_later("Italian draughts"),
          .difference = tr_later("A man cannot take a king, and you must take the most."),
          .game_type = 22,
          .is_mirrored = true,
          .square_names = SquareNames::NumbersFromBlack,
          .men_take_kings = false,
          .kings_fly = false,
          .priority = CapturePriority::Italian,
          .repetitions = 4,
          .no_progress_moves = 40,
          .no_progress_reason = tr_later("40 moves each without a capture or a move by a man.")},
    Rules{
        .name = "spanish",
        .label = tr_later("Spanish"),
        .title = tr_later("Spanish draughts"),
        .difference = tr_later("Flying kings, men take forward only, and you must take the most."),
        .game_type = 24,
        .is_mirrored = true,
        .square_names = SquareNames::NumbersFromWhite,
        .priority = CapturePriority::MostPiecesThenKings,
        .no_progress_moves = 20,
        .no_progress_reason = tr_later("20 moves each without a capture or a move by a man."),
        .endings = spanish_endings},
    Rules{
        .name = "czech",
        .label = tr_later("Czech"),
        .title = tr_later("Czech draughts"),
        .difference = tr_later("Flying kings, men take forward only, and a king must take first."),
        .game_type = 29,
        .priority = CapturePriority::ByKing,
        .no_progress_moves = 15,
        .no_progress_reason = tr_later("15 moves each without a capture or a move by a man."),
        .endings = czech_endings},
};

/// A row of `all_rules`.
enum class RuleSet : std::uint8_t { English };

[[nodiscard]] constexpr const Rules& rules_of(RuleSet set) {
    return all_rules[static_cast<std::size_t>(set)];
}

inline constexpr auto all_rule_sets = [] {
    std::array<RuleSet, all_rules.size()> sets{};
    for (std::size_t row = 0; row < sets.size(); ++row) {
        sets[row] = static_cast<RuleSet>(row);
    }
    return sets;
}();

[[nodiscard]] constexpr std::optional<RuleSet> rule_set_named(std::string_view name) {
    for (const RuleSet set : all_rule_sets) {
        if (rules_of(set).name == name) {
            return set;
        }
    }
    return std::nullopt;
}

}  // namespace parlor::checkers
