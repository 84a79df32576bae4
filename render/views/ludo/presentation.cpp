#include "render/views/ludo/presentation.hpp"

#include "engine/ludo/state.hpp"
#include "render/views/ludo/help.hpp"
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
};

}  // namespace

const Presentation& presentation() {
    static const Presentation parts{make_view, help, std::make_unique<LudoPolicy>()};
    return parts;
}

}  // namespace parlor::render::views::ludo
