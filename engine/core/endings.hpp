#pragma once

#include <string>
#include <string_view>

#include "engine/core/game.hpp"

// The outcomes that any game can have. `state` supplies the names of the seats.
namespace parlor {

/// The values of `Outcome::code` for them. Records hold these, so they never change.
namespace reason_code {
inline constexpr std::string_view resignation = "resignation";
inline constexpr std::string_view time = "time";
inline constexpr std::string_view forfeit = "forfeit";
inline constexpr std::string_view agreement = "agreement";
inline constexpr std::string_view stated_win = "stated-win";
inline constexpr std::string_view stated_draw = "stated-draw";
inline constexpr std::string_view repetition = "repetition";
inline constexpr std::string_view no_progress = "no-progress";
inline constexpr std::string_view ending_limit = "ending-limit";
}  // namespace reason_code

[[nodiscard]] Outcome loss_by_resignation(const State& state, Seat loser);
[[nodiscard]] Outcome loss_on_time(const State& state, Seat loser);
/// `cause` says in English what the loser's engine did: "gave no answer".
[[nodiscard]] Outcome loss_by_forfeit(const State& state, Seat loser, std::string cause);
[[nodiscard]] Outcome draw_by_agreement();
[[nodiscard]] Outcome draw_by_repetition(int occurrences);
[[nodiscard]] Outcome draw_by_no_progress(const DrawRules& rules);
[[nodiscard]] Outcome draw_by_ending_limit(int plies);

/// A result that a file or a person states without a reason.
[[nodiscard]] Outcome stated_win(const State& state, Seat winner);
[[nodiscard]] Outcome stated_draw();

/// An outcome from a file, for a game that stopped at `end`, made translatable again. It is
/// recognised by its English sentence or by its code, and is otherwise returned as it is.
[[nodiscard]] Outcome restore_outcome(const Game& game, const State& end, Outcome stored);

}  // namespace parlor
