#include "render/views/queen/narrator.hpp"

#include <algorithm>

#include "engine/core/translation.hpp"
#include "engine/queen/state.hpp"
#include "render/views/queen/engine_names.hpp"

namespace parlor::render::views::queen {
namespace {

struct QueenWords {
    const char* to_you;
    const char* of_another;
    const char* advice;
};

QueenWords words_for(std::optional<Cell> from, Cell to) {
    if (!from) {
        return {tr_later("You place the queen {x} across and {y} up"),
                tr_later("{name} places the queen {x} across and {y} up"),
                tr_later("place her {x} across and {y} up")};
    }
    if (to == goal) {
        return {tr_later("You corner the queen"), tr_later("{name} corners the queen"),
                tr_later("corner her")};
    }
    if (to.y == from->y) {
        return {tr_later("You slide her {steps} left"), tr_later("{name} slides her {steps} left"),
                tr_later("slide her {steps} left")};
    }
    if (to.x == from->x) {
        return {tr_later("You slide her {steps} down"), tr_later("{name} slides her {steps} down"),
                tr_later("slide her {steps} down")};
    }
    return {tr_later("You slide her {steps} diagonally"),
            tr_later("{name} slides her {steps} diagonally"),
            tr_later("slide her {steps} diagonally")};
}

class QueenNarrator final : public Narrator {
public:
    [[nodiscard]] std::string told(const State& before, Move move,
                                   const SeatNames& names) const override {
        const QueenWords words = words_for(position_of(before).queen, to_target(move));
        return filled(names.form(before.turn().seat, words.to_you, words.of_another), before, move,
                      names);
    }

    [[nodiscard]] std::string advice(const State& before, Move move,
                                     const SeatNames& names) const override {
        return filled(words_for(position_of(before).queen, to_target(move)).advice, before, move,
                      names);
    }

    [[nodiscard]] std::string reason(const Outcome& outcome, const State& end,
                                     const SeatNames& names) const override {
        return outcome == end.outcome() ? tr("The queen is in the corner.")
                                        : Narrator::reason(outcome, end, names);
    }

private:
    static std::string filled(const char* message, const State& before, Move move,
                              const SeatNames& names) {
        const Cell to = to_target(move);
        const Cell way = position_of(before).queen.value_or(to) - to;
        return tr(message, {{"name", names[before.turn().seat]},
                            {"x", to.x},
                            {"y", to.y},
                            {"steps", std::max(way.x, way.y)}});
    }
};

}  // namespace

std::unique_ptr<const Narrator> make_narrator() {
    return std::make_unique<QueenNarrator>();
}

}  // namespace parlor::render::views::queen
