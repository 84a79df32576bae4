#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/player.hpp"

namespace parlor::app {

/// An outside engine in a person's game, such as their own agent, whose failure must not end that
/// game. Only a command line starts one. Its command is never saved, so that opening a file cannot
/// run a program.
class SupervisedEngine {
public:
    using OnFailure = std::function<void(const std::string&)>;

    /// Starts `command`, and has it set up `match`. Throws InputError if it cannot. `on_failure`
    /// is told of any later failure, on the thread that is thinking.
    SupervisedEngine(std::string_view command, const Match& match, OnFailure on_failure);

    /// The name of its script or program, and whether it has failed: "agent.py".
    [[nodiscard]] std::string title() const;

    /// Empty if it crashes, hangs or moves illegally, or if a stop is requested. After a failure
    /// it is not asked again until `reset_failure` is called.
    [[nodiscard]] std::optional<Decision> choose(const Match& match, const Request& request);
    void reset_failure() { has_failed_ = false; }

private:
    std::string name_;
    OnFailure on_failure_;
    std::atomic<bool> has_failed_ = false;
    /// The engine may stay for a rematch, while the last game's search is still ending.
    std::mutex mutex_;
    std::unique_ptr<Player> engine_;
};

}  // namespace parlor::app
