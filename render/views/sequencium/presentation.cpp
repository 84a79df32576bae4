#include "render/views/sequencium/presentation.hpp"

#include "engine/sequencium/contest.hpp"
#include "engine/sequencium/state.hpp"
#include "render/views/sequencium/engine_names.hpp"
#include "render/views/sequencium/help.hpp"
#include "render/views/sequencium/narrator.hpp"
#include "render/views/sequencium/view.hpp"

namespace parlor::render::views::sequencium {
namespace {

class SequenciumPolicy final : public PlayPolicy {
public:
    [[nodiscard]] bool is_routine(const State& state) const override {
        const Position& position = position_of(state);
        return !position.is_over() && (reach(position, red) & reach(position, blue)).empty();
    }
};

}  // namespace

const Presentation& presentation() {
    static const Presentation parts{.make_view = make_view,
                                    .help = help,
                                    .policy = std::make_unique<SequenciumPolicy>(),
                                    .narrator = make_narrator(),
                                    .picture = {.position = "r1r2./.r3b2/..b1:blue"}};
    return parts;
}

}  // namespace parlor::render::views::sequencium
