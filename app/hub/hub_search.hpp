#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <stop_token>
#include <thread>

#include "app/hub/hub_level.hpp"
#include "app/players/maximum_player.hpp"

namespace parlor::app {

/// Is called on any thread, and on several at once.
using HubSink = std::function<void(const HubMessage&)>;

/// One `go`, on a thread of its own. It sends `info` messages and then exactly one `done`.
/// Destroying it stops the search, and waits for that answer.
class HubSearch {
public:
    enum class Mode : std::uint8_t { Think, Ponder, Analyze };

    struct Order {
        /// It is not over.
        Match match;
        HubLevel level;
        Mode mode = Mode::Think;
        std::uint64_t seed = 0;
    };

    /// Nothing else may use `player` for as long as this exists.
    HubSearch(MaximumPlayer& player, Order order, HubSink send);

    /// The opponent has played the expected move, so the clock starts.
    void end_pondering() { hit_.request_stop(); }
    /// It is true before the client can have seen `done`.
    [[nodiscard]] bool is_done() const { return is_done_; }

private:
    void run(const std::stop_token& stop);
    [[nodiscard]] Decision decide(const std::stop_token& stop);
    [[nodiscard]] Decision ponder(Request request);

    MaximumPlayer& player_;
    Order order_;
    HubSink send_;
    std::stop_source hit_;
    std::atomic<bool> is_done_ = false;
    /// It comes last, so that it ends before anything that it uses.
    std::jthread thread_;
};

}  // namespace parlor::app
