#include "render/views/sequencium/narrator.hpp"

#include "engine/core/translation.hpp"
#include "engine/sequencium/state.hpp"
#include "render/views/sequencium/engine_names.hpp"

namespace parlor::render::views::sequencium {
namespace {

class SequenciumNarrator final : public Narrator {
public:
    [[nodiscard]] std::string told(const State& before, Move move,
                                   const SeatNames& names) const override {
        const Position& position = position_of(before);
        const Seat mover = position.mover();
        const Entry entry = to_entry(move);
        Position after = position;
        after.play(entry);
        const char* message =
            names.form(mover, tr_later("You write {number}"), tr_later("{name} writes {number}"));
        if (!after.is_over() && after.frontier(opponent(mover)).empty() &&
            !position.frontier(opponent(mover)).empty()) {
            message = names.form(mover, tr_later("You write {number} and shut the other side in"),
                                 tr_later("{name} writes {number} and shuts the other side in"));
        } else if (entry.value <= position.highest(mover)) {
            message = names.form(mover, tr_later("You write another {number}"),
                                 tr_later("{name} writes another {number}"));
        }
        return tr(message, {{"name", names[mover]}, {"number", entry.value}});
    }

    [[nodiscard]] std::string advice(const State& /*before*/, Move move,
                                     const SeatNames& /*names*/) const override {
        const Entry entry = to_entry(move);
        return tr("write {number} in column {x}, row {y}",
                  {{"number", entry.value}, {"x", entry.cell.x}, {"y", entry.cell.y}});
    }

    [[nodiscard]] std::string reason(const Outcome& outcome, const State& end,
                                     const SeatNames& names) const override {
        if (!outcome.winner || outcome != end.outcome()) {
            return Narrator::reason(outcome, end, names);
        }
        return tr("The highest numbers are {higher} and {lower}.",
                  {{"higher", position_of(end).highest(*outcome.winner)},
                   {"lower", position_of(end).highest(opponent(*outcome.winner))}});
    }
};

}  // namespace

std::unique_ptr<const Narrator> make_narrator() {
    return std::make_unique<SequenciumNarrator>();
}

}  // namespace parlor::render::views::sequencium
