#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "app/protocol/interpreter.hpp"
#include "app/python/ludo/engine_names.hpp"
#include "engine/ludo/position.hpp"

namespace parlor::app::python {

/// Speaks the engine protocol for Ludo alone, with someone's agent as its main player.
class AgentEngine {
public:
    /// Says which piece to move.
    using Agent = std::function<long(const Position&)>;

    explicit AgentEngine(const Agent& agent);
    AgentEngine(const AgentEngine&) = delete;
    AgentEngine& operator=(const AgentEngine&) = delete;

    [[nodiscard]] std::string reply_to(std::string_view line) {
        return interpreter_.reply_to(line);
    }

private:
    CatalogEntry entry_;
    Interpreter interpreter_;
};

}  // namespace parlor::app::python
