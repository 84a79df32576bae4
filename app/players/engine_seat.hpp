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

/// An outside engine that fills a seat, such as a person's own agent. Only a command line invites
/// one. Its command is never saved, so that opening a file cannot run a program.
class EngineSeat {
public:
    using Complaint = std::function<void(const std::string&)>;

    /// Starts `command`, and has it set up `match`. Throws InputError if it cannot. `complain`
    /// hears of any later failure, on the thread that is thinking.
    EngineSeat(std::string_view command, const Match& match, Complaint complain);

    /// The name of its script or program, and whether it has failed: "agent.py".
    [[nodiscard]] std::string title() const;

    /// Empty if it crashes, hangs or moves illegally, or if a stop is requested. After a failure
    /// it is not asked again until it is forgiven.
    [[nodiscard]] std::optional<Decision> choose(const Match& match, const Request& request);
    void forgive() { has_failed_ = false; }

private:
    std::string name_;
    Complaint complain_;
    std::atomic<bool> has_failed_ = false;
    /// One guest may stay for a rematch, while the last game's thought is still ending.
    std::mutex mutex_;
    std::unique_ptr<Player> engine_;
};

}  // namespace parlor::app
