#include "render/views/common/narrator.hpp"

#include "engine/core/endings.hpp"
#include "engine/core/translation.hpp"

namespace parlor::render {

std::string Narrator::told(const State& before, Move move, const SeatNames& names) const {
    const Seat mover = before.turn().seat;
    return tr(names.form(mover, tr_later("You play {move}"), tr_later("{name} plays {move}")),
              {{"name", names[mover]}, {"move", before.move_text(move)}});
}

std::string Narrator::advice(const State& before, Move move, const SeatNames& /*names*/) const {
    return tr("play {move}", {{"move", before.move_text(move)}});
}

std::string Narrator::reason(const Outcome& outcome, const State& /*end*/,
                             const SeatNames& names) const {
    const auto of_loser = [&](const char* to_you, const char* of_another) {
        const Seat loser = opponent(outcome.winner.value());
        return tr(names.form(loser, to_you, of_another), {{"name", names[loser]}});
    };
    if (outcome.winner && outcome.code == reason_code::resignation) {
        return of_loser(tr_later("You resigned."), tr_later("{name} resigned."));
    }
    if (outcome.winner && outcome.code == reason_code::time) {
        return of_loser(tr_later("You ran out of time."), tr_later("{name} ran out of time."));
    }
    return reason_text(outcome);
}

std::string verdict_text(const Outcome& outcome, const SeatNames& names) {
    if (!outcome.winner) {
        return tr("It's a draw.");
    }
    return tr(names.form(*outcome.winner, tr_later("You win!"), tr_later("{name} wins!")),
              {{"name", names[*outcome.winner]}});
}

}  // namespace parlor::render
