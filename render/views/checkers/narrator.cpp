#include "render/views/checkers/narrator.hpp"

#include "engine/core/translation.hpp"
#include "engine/draughts/state.hpp"
#include "render/views/checkers/engine_names.hpp"

namespace parlor::render::views::checkers {
namespace {

struct MoveFacts {
    MoveFacts(const State& before, Move move) {
        const Position& position = position_of(before);
        const Route route = to_route(move);
        from = position.rules().square_name(route.from);
        to = position.rules().square_name(route.to);
        taken = static_cast<std::uint64_t>(route.captured.size());
        crowns =
            !position.kings.contains(route.from) && position.after(route).kings.contains(route.to);
    }

    std::string from;
    std::string to;
    std::uint64_t taken;
    bool crowns;
};

class CheckersNarrator final : public Narrator {
public:
    [[nodiscard]] std::string told(const State& before, Move move,
                                   const SeatNames& names) const override {
        const MoveFacts facts{before, move};
        const Seat mover = before.turn().seat;
        const MessageArguments places{
            {"name", names[mover]}, {"from", facts.from}, {"to", facts.to}};
        if (facts.taken == 0) {
            return tr(facts.crowns
                          ? names.form(mover, tr_later("You move {from} to {to} and get a king"),
                                       tr_later("{name} moves {from} to {to} and gets a king"))
                          : names.form(mover, tr_later("You move {from} to {to}"),
                                       tr_later("{name} moves {from} to {to}")),
                      places);
        }
        if (facts.crowns) {
            return mover == names.you
                       ? tr_plural("You take a piece, {from} to {to}, and get a king",
                                   "You take {count} pieces, {from} to {to}, and get a king",
                                   facts.taken, places)
                       : tr_plural("{name} takes a piece, {from} to {to}, and gets a king",
                                   "{name} takes {count} pieces, {from} to {to}, and gets a king",
                                   facts.taken, places);
        }
        return mover == names.you
                   ? tr_plural("You take a piece, {from} to {to}",
                               "You take {count} pieces, {from} to {to}", facts.taken, places)
                   : tr_plural("{name} takes a piece, {from} to {to}",
                               "{name} takes {count} pieces, {from} to {to}", facts.taken, places);
    }

    [[nodiscard]] std::string advice(const State& before, Move move,
                                     const SeatNames& /*names*/) const override {
        const MoveFacts facts{before, move};
        const MessageArguments places{{"from", facts.from}, {"to", facts.to}};
        return facts.taken == 0
                   ? tr("move {from} to {to}", places)
                   : tr_plural("take a piece, {from} to {to}",
                               "take {count} pieces, {from} to {to}", facts.taken, places);
    }

    [[nodiscard]] std::string reason(const Outcome& outcome, const State& end,
                                     const SeatNames& names) const override {
        if (!outcome.winner || outcome != end.outcome()) {
            return Narrator::reason(outcome, end, names);
        }
        const Position& position = position_of(end);
        const Seat loser = opponent(*outcome.winner);
        return tr(
            position.pieces(position.mover).empty()
                ? names.form(loser, tr_later("You have no pieces left."),
                             tr_later("{name} has no pieces left."))
                : names.form(loser, tr_later("You cannot move."), tr_later("{name} cannot move.")),
            {{"name", names[loser]}});
    }
};

}  // namespace

std::unique_ptr<const Narrator> make_narrator() {
    return std::make_unique<CheckersNarrator>();
}

}  // namespace parlor::render::views::checkers
