#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "app/hub/hub_search.hpp"
#include "engine/core/random.hpp"

namespace parlor::app {

/// Carries out the commands of Hub 2, while any search runs in the background. See
/// docs/commands.md.
class HubEngine {
public:
    HubEngine(std::string version, std::uint64_t seed, HubSink send);

    /// Answers a wrong command with `error`. As Hub asks, it ignores one that it does not know.
    void handle(std::string_view line);
    [[nodiscard]] bool has_quit() const { return has_quit_; }

private:
    void dispatch(const HubMessage& message);
    void introduce() const;
    void set_parameter(const HubMessage& message);
    void prepare_memory();
    void set_level(const HubMessage& message);
    void go(const HubMessage& message);
    [[nodiscard]] HubSearch::Order order_for(const HubMessage& go);
    void require_no_search(const HubMessage& message);

    std::string version_;
    Random random_;
    HubSink send_;
    bool has_quit_ = false;
    Resources resources_{.cores = 1};
    bool uses_tables_ = true;
    /// Empty after a position that was refused, so that no other one is searched in its place.
    std::optional<Match> match_;
    HubLevel level_;
    /// The `level` commands before a search add up, and the first one after it starts afresh.
    bool is_level_used_ = false;
    /// Since the last `new-game`.
    bool has_searched_ = false;
    MaximumPlayer player_;
    std::optional<HubSearch> search_;
};

}  // namespace parlor::app
