#include "engine/sequencium/analyst.hpp"

#include <algorithm>
#include <span>

#include "engine/core/translation.hpp"
#include "engine/search/player_analyst.hpp"
#include "engine/sequencium/computer_player.hpp"
#include "engine/sequencium/contest.hpp"
#include "engine/sequencium/state.hpp"

namespace parlor::sequencium {
namespace {

/// How many cells are left that only `side` can ever write in.
int own_room(const Position& position, Seat side) {
    return (reach(position, side) - reach(position, opponent(side))).size();
}

/// The room that `side` has to itself, less the other side's, after the near part of a line.
int lead_in_room(Position position, std::span<const Move> line, Seat side) {
    constexpr std::size_t plies_followed = 6;
    for (const Move move : line.first(std::min(line.size(), plies_followed))) {
        position.play(to_entry(move));
    }
    return own_room(position, side) - own_room(position, opponent(side));
}

std::string sequencium_fault(const State& state, const Comparison& comparison) {
    constexpr int telling_room = 2;
    const Position& position = position_of(state);
    const Seat mover = position.mover();
    const std::string other = state.seat_label(opponent(mover));
    const Entry played = to_entry(comparison.played.move);
    const Entry best = to_entry(comparison.best.move);
    if (played.cell == best.cell && played.value < best.value) {
        return tr("This writes {lower} where {higher} fits.",
                  {{"lower", played.value}, {"higher", best.value}});
    }
    const int lead_after_played = lead_in_room(position, comparison.played.line, mover);
    const int lead_after_best = lead_in_room(position, comparison.best.line, mover);
    if (lead_after_played <= -telling_room && lead_after_best >= 0) {
        return tr("This lets {side} wall off more room.", {{"side", other}});
    }
    if (lead_after_best >= telling_room && lead_after_played <= 0) {
        return tr("This misses a way to wall off more room than {side}.", {{"side", other}});
    }
    if (comparison.played.win_chance <= 0) {
        return tr("After this, {side} reaches the higher number by force.", {{"side", other}});
    }
    return comparison.best.win_chance >= 1 ? tr("This misses a forced win.") : "";
}

std::string sequencium_hint(const State& state, const Decision& line) {
    const Position& before = position_of(state);
    const Seat mover = before.mover();
    const Entry entry = to_entry(line.move);
    Position after = before;
    after.play(entry);
    if (const int room = own_room(after, mover); room > own_room(before, mover)) {
        return tr_plural("It walls off {count} cell that only you can reach.",
                         "It walls off {count} cells that only you can reach.",
                         static_cast<std::uint64_t>(room));
    }
    if (entry.value > before.highest(mover)) {
        return tr("It raises your highest number to {number}.", {{"number", entry.value}});
    }
    if (line.win_chance >= 1) {
        return tr("With best play after it, you reach the higher number.");
    }
    const int offered = before.offer(opponent(mover), before.lattice().index(entry.cell));
    return offered > 0 ? tr("It takes a cell in which {side} could write {number}.",
                            {{"side", state.seat_label(opponent(mover))}, {"number", offered}})
                       : "";
}

}  // namespace

std::unique_ptr<Analyst> make_analyst() {
    return std::make_unique<PlayerAnalyst>(
        std::make_unique<ComputerPlayer>(),
        PlayerAnalyst::Reasons{sequencium_fault, sequencium_hint});
}

}  // namespace parlor::sequencium
