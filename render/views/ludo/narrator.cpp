#include "render/views/ludo/narrator.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/ludo/journey.hpp"
#include "engine/ludo/move_text.hpp"
#include "engine/ludo/position_text.hpp"
#include "engine/ludo/seating.hpp"
#include "engine/ludo/state.hpp"
#include "render/views/ludo/engine_names.hpp"

namespace parlor::render::views::ludo {
namespace {

struct LudoWords {
    const char* to_you;
    const char* of_another;
    /// Null where the advice is only which piece to move.
    const char* advice = nullptr;
};

LudoWords words_for_roll(const Position& position, int die) {
    if (position.is_lost(die)) {
        return {tr_later("You roll a third 6 and lose the turn"),
                tr_later("{name} rolls a third 6 and loses the turn")};
    }
    if (!position.movable(die).empty()) {
        return {tr_later("You roll {die}"), tr_later("{name} rolls {die}")};
    }
    return {tr_later("You roll {die} and cannot move"),
            tr_later("{name} rolls {die} and cannot move")};
}

LudoWords words_for_hit(const Effect& effect, std::size_t colors_hit, bool hits_you) {
    if (effect.sent_home() || colors_hit > 1) {
        return {tr_later("You roll {die} and several pieces go home"),
                tr_later("{name} rolls {die} and several pieces go home")};
    }
    if (hits_you) {
        return {nullptr, tr_later("{name} rolls {die} and sends you home"),
                tr_later("send your piece home")};
    }
    return {tr_later("You roll {die} and send {victim} home"),
            tr_later("{name} rolls {die} and sends {victim} home"), tr_later("send {victim} home")};
}

LudoWords words_for_quiet_move(const Position& position, const Effect& effect) {
    const Rules& rules = position.rules();
    if (effect.sent_home()) {
        return {tr_later("You roll {die} and are sent home"),
                tr_later("{name} rolls {die} and is sent home")};
    }
    if (effect.to() == rules.goal) {
        return {tr_later("You roll {die} and reach the goal"),
                tr_later("{name} rolls {die} and reaches the goal"), tr_later("go to the goal")};
    }
    if (effect.from == home) {
        return {tr_later("You roll {die} and bring a piece out"),
                tr_later("{name} rolls {die} and brings a piece out"),
                tr_later("bring a piece out")};
    }
    if (effect.flies()) {
        return {tr_later("You roll {die} and fly to the next star"),
                tr_later("{name} rolls {die} and flies to the next star")};
    }
    if (effect.bounces) {
        return {tr_later("You roll {die} and bounce off the goal"),
                tr_later("{name} rolls {die} and bounces off the goal")};
    }
    if (effect.from < rules.lane && effect.to() >= rules.lane) {
        return {tr_later("You roll {die} and enter your lane"),
                tr_later("{name} rolls {die} and enters the lane")};
    }
    if (position.setup.square_at(effect.to()) == Square::Globe ||
        position.setup.is_shared_safe(effect.to())) {
        return {tr_later("You roll {die} and reach a safe square"),
                tr_later("{name} rolls {die} and reaches a safe square")};
    }
    return {tr_later("You roll {die} and move on"), tr_later("{name} rolls {die} and moves on")};
}

/// Names a piece by its order among those that are on their way.
const char* advice_to_move(const Position& position, int from) {
    const auto count = [&](const auto& is_counted) {
        return std::ranges::count_if(position.pieces[position.mover], is_counted);
    };
    const auto ahead =
        count([&](int place) { return place > from && place < position.rules().goal; });
    if (ahead == 0) {
        return tr_later("move the front piece");
    }
    if (count([&](int place) { return place < from && place != home; }) == 0) {
        return tr_later("move the back piece");
    }
    return ahead == 1 ? tr_later("move the second piece") : tr_later("move the third piece");
}

/// All that is said of one roll or move.
class MoveDescription {
public:
    MoveDescription(const State& before, Move move, const SeatNames& names)
        : names_{names}, mover_{before.turn().seat} {
        const Position& position = position_of(before);
        die_ = is_roll(move) ? die_of(move) : position.die;
        if (is_roll(move)) {
            words_ = words_for_roll(position, die_);
            words_.advice = tr_later("roll {die}");
            return;
        }
        const Effect effect = effect_of(position, piece_of(move));
        if (const std::vector<Group> victims = victims_of(position, piece_of(move));
            !victims.empty()) {
            const Seat victim = seat_of(victims.front().colour, position.setup).value();
            victim_ = names[victim];
            words_ = words_for_hit(effect, victims.size(), victim == names.you);
        } else {
            words_ = words_for_quiet_move(position, effect);
        }
        if (words_.advice == nullptr) {
            words_.advice = advice_to_move(position, effect.from);
        }
    }

    [[nodiscard]] std::string told() const {
        return filled(names_.form(mover_, words_.to_you, words_.of_another));
    }
    [[nodiscard]] std::string advice() const { return filled(words_.advice); }

private:
    [[nodiscard]] std::string filled(const char* message) const {
        return tr(message, {{"name", names_[mover_]}, {"die", die_}, {"victim", victim_}});
    }

    const SeatNames& names_;
    Seat mover_;
    int die_ = 0;
    std::string victim_;
    LudoWords words_{};
};

class LudoNarrator final : public Narrator {
public:
    [[nodiscard]] std::string told(const State& before, Move move,
                                   const SeatNames& names) const override {
        return MoveDescription{before, move, names}.told();
    }

    [[nodiscard]] std::string advice(const State& before, Move move,
                                     const SeatNames& names) const override {
        return MoveDescription{before, move, names}.advice();
    }

    [[nodiscard]] std::string written(const State& before, Move move) const override {
        if (is_roll(move)) {
            return "";
        }
        const Position& position = position_of(before);
        const Effect effect = effect_of(position, piece_of(move));
        return tr("{piece}, from {from} to {to}",
                  {{"piece", to_text(move)},
                   {"from", place_name(effect.from, position.rules())},
                   {"to", place_name(effect.to(), position.rules())}});
    }

    [[nodiscard]] std::string reason(const Outcome& outcome, const State& end,
                                     const SeatNames& names) const override {
        const Position& position = position_of(end);
        if (outcome != end.outcome()) {
            return Narrator::reason(outcome, end, names);
        }
        if (position.setup.finish == PlayUntil::First) {
            return tr("All four pieces are in the goal.");
        }
        std::vector<std::string> order;
        for (const PlayerColor color : final_order_of(position)) {
            order.push_back(names[seat_of(color, position.setup).value()]);
        }
        return tr("The order is: {names}.", {{"names", fmt::format("{}", fmt::join(order, ", "))}});
    }
};

}  // namespace

std::unique_ptr<const Narrator> make_narrator() {
    return std::make_unique<LudoNarrator>();
}

}  // namespace parlor::render::views::ludo
