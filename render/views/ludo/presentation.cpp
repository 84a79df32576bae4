#include "render/views/ludo/presentation.hpp"

#include "engine/ludo/effect.hpp"
#include "engine/ludo/move_text.hpp"
#include "engine/ludo/state.hpp"
#include "render/views/ludo/help.hpp"
#include "render/views/ludo/narrator.hpp"
#include "render/views/ludo/piece_picker.hpp"
#include "render/views/ludo/view.hpp"

namespace parlor::render::views::ludo {
namespace {

constexpr const char* auto_roll = "auto-roll";
constexpr const char* auto_move = "auto-move";

class LudoPolicy final : public PlayPolicy {
public:
    [[nodiscard]] std::vector<Switch> switches() const override {
        return {{auto_roll, tr_later("Roll for me")}, {auto_move, tr_later("Play my only move")}};
    }

    [[nodiscard]] Reaction automatic(const Scene& scene) const override {
        const Position& position = position_of(scene.state());
        if (position.must_roll()) {
            // Under LUDOpy's rules a finisher must go on rolling, which nobody wants to do by hand.
            return {.rolls = scene.switches.contains(auto_roll) ||
                             position.has_finished(position.mover)};
        }
        const std::vector<std::size_t> choices = choices_in(position);
        if (choices.size() == 1 && scene.switches.contains(auto_move)) {
            return {.move = piece_move(choices.front())};
        }
        return {};
    }

    /// Three computers roll between a person's turns, so they hurry unless a piece goes home.
    [[nodiscard]] double computer_pace(const State& before, Move move) const override {
        constexpr double hurried = 2.5;
        if (is_roll(move)) {
            // Tries for a six come three at a time.
            return position_of(before).movable(die_of(move)).empty() ? 2 * hurried : hurried;
        }
        const Effect effect = effect_of(position_of(before), piece_of(move));
        return effect.hits() || effect.sent_home() ? 1 : hurried;
    }
};

}  // namespace

const Presentation& presentation() {
    static const Presentation parts{.make_view = make_view,
                                    .help = help,
                                    .policy = std::make_unique<LudoPolicy>(),
                                    .narrator = make_narrator(),
                                    .picture = {.options = {{"rules", "classic"}}}};
    return parts;
}

}  // namespace parlor::render::views::ludo
