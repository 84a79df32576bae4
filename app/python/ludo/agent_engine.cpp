#include "app/python/ludo/agent_engine.hpp"

#include "engine/ludo/game.hpp"
#include "engine/ludo/state.hpp"
#include "render/views/ludo/presentation.hpp"

namespace parlor::app::python {
namespace {

class AgentPlayer final : public Player {
public:
    explicit AgentPlayer(AgentEngine::Agent agent) : agent_{std::move(agent)} {}

    [[nodiscard]] Decision choose(const Match& match, const Request& /*request*/) override {
        const long piece = agent_(position_of(match.state()));
        return {.move = match.state().read_move("p" + std::to_string(piece))};
    }

private:
    AgentEngine::Agent agent_;
};

PlayerKind kind_for(const AgentEngine::Agent& agent) {
    return {std::string{main_player}, [agent] { return std::make_unique<AgentPlayer>(agent); }};
}

}  // namespace

AgentEngine::AgentEngine(const Agent& agent)
    : entry_{game(), render::views::ludo::presentation(), {kind_for(agent)}},
      interpreter_{{&entry_, 1}, 0, [](const std::string& /*info*/) {}} {}

}  // namespace parlor::app::python
