#include "engine/core/endings.hpp"

#include <algorithm>
#include <vector>

#include "engine/core/translation.hpp"

namespace parlor {
namespace {

Outcome outcome_naming(const State& state, Seat named, Seat winner, std::string_view code,
                       const char* sentence) {
    return make_outcome(winner, code, [sentence, title = state.seat_title(named)] {
        return tr(sentence, {{"side", tr(title)}});
    });
}

/// A forfeit's cause is stored only inside its sentence.
std::optional<Outcome> forfeit_in(std::string_view reason, const State& state, Seat loser) {
    std::string start = loss_by_forfeit(state, loser, "").reason;
    start.pop_back();
    if (!reason.starts_with(start) || !reason.ends_with('.')) {
        return std::nullopt;
    }
    reason.remove_prefix(start.size());
    reason.remove_suffix(1);
    return loss_by_forfeit(state, loser, std::string{reason});
}

std::vector<Outcome> possible_outcomes(const Game& game, const State& end,
                                       std::string_view reason) {
    const DrawRules& rules = game.draw_rules_at(end);
    std::vector<Outcome> outcomes{draw_by_agreement(), stated_draw()};
    if (rules.repetitions > 0) {
        outcomes.push_back(draw_by_repetition(rules.repetitions));
    }
    if (rules.reversible_plies > 0) {
        outcomes.push_back(draw_by_no_progress(rules));
    }
    for (const EndingLimit& limit : end.ending_limits()) {
        outcomes.push_back(draw_by_ending_limit(limit.plies));
    }
    if (auto by_rules = end.outcome()) {
        outcomes.push_back(std::move(*by_rules));
    }
    for (std::size_t index = 0; index < end.seat_names().size(); ++index) {
        const Seat seat = seat_at(index);
        outcomes.insert(outcomes.end(), {loss_by_resignation(end, seat), loss_on_time(end, seat),
                                         stated_win(end, seat)});
        if (auto forfeit = forfeit_in(reason, end, seat)) {
            outcomes.push_back(std::move(*forfeit));
        }
    }
    return outcomes;
}

}  // namespace

Outcome loss_by_resignation(const State& state, Seat loser) {
    return outcome_naming(state, loser, opponent(loser), reason_code::resignation,
                          tr_later("{side} resigned."));
}

Outcome loss_on_time(const State& state, Seat loser) {
    return outcome_naming(state, loser, opponent(loser), reason_code::time,
                          tr_later("{side} ran out of time."));
}

Outcome loss_by_forfeit(const State& state, Seat loser, std::string cause) {
    return make_outcome(opponent(loser), reason_code::forfeit,
                        [title = state.seat_title(loser), cause = std::move(cause)] {
                            return tr("{side} forfeits: its engine {cause}.",
                                      {{"side", tr(title)}, {"cause", cause}});
                        });
}

Outcome draw_by_agreement() {
    return make_outcome(std::nullopt, reason_code::agreement,
                        [] { return tr("The players agreed to a draw."); });
}

Outcome draw_by_repetition(int occurrences) {
    return make_outcome(std::nullopt, reason_code::repetition, [occurrences] {
        return tr_plural("The same position has come up {count} time.",
                         "The same position has come up {count} times.",
                         static_cast<std::uint64_t>(occurrences));
    });
}

Outcome draw_by_no_progress(const DrawRules& rules) {
    return make_outcome(std::nullopt, reason_code::no_progress,
                        [reason = rules.no_progress_reason] { return tr(reason); });
}

Outcome draw_by_ending_limit(int plies) {
    return make_outcome(std::nullopt, reason_code::ending_limit, [plies] {
        return tr_plural("This ending had to be won within {count} move.",
                         "This ending had to be won within {count} moves.",
                         static_cast<std::uint64_t>(plies / 2));
    });
}

Outcome stated_win(const State& state, Seat winner) {
    return outcome_naming(state, winner, winner, reason_code::stated_win, tr_later("{side} won."));
}

Outcome stated_draw() {
    return make_outcome(std::nullopt, reason_code::stated_draw,
                        [] { return tr("The game was drawn."); });
}

Outcome restore_outcome(const Game& game, const State& end, Outcome stored) {
    const std::vector<Outcome> known = possible_outcomes(game, end, stored.reason);
    auto found = std::ranges::find(known, stored);
    if (found == known.end() && !stored.code.empty()) {
        found = std::ranges::find_if(known, [&](const Outcome& outcome) {
            return outcome.code == stored.code && outcome.winner == stored.winner;
        });
    }
    if (found == known.end()) {
        return stored;
    }
    return *found;
}

}  // namespace parlor
