#pragma once

#include <functional>
#include <map>
#include <memory>
#include <stop_token>
#include <string>
#include <string_view>

#include "app/players/maximum_player.hpp"
#include "app/session/catalog_entry.hpp"
#include "engine/core/random.hpp"

namespace parlor::app {

/// Carries out the commands of the engine protocol, one at a time. See docs/commands.md.
class Interpreter {
public:
    using InfoSink = std::function<void(const std::string&)>;

    /// Starts with a new game of the first kind in `games`.
    Interpreter(Catalog games, std::uint64_t seed, InfoSink on_info);

    /// The one line that answers a command: "ok ..." or "error ...". An error changes nothing.
    [[nodiscard]] std::string reply_to(std::string_view line, const std::stop_token& stop = {});

private:
    struct Call {
        std::string_view rest;
        std::vector<std::string_view> arguments;
        std::stop_token stop;
    };

    std::string dispatch(const std::string& command, const Call& call);
    std::string new_game(const Call& call);
    std::string position(const Call& call);
    std::string show(const Call& call);
    std::string moves(const Call& call);
    std::string play(const Call& call);
    std::string undo(const Call& call);
    std::string status(const Call& call);
    std::string book(const Call& call);
    std::string go(const Call& call);
    std::string solve(const Call& call);
    std::string perft(const Call& call);

    [[nodiscard]] Decision choose_at_level(const PlayerKind& kind, const Options& pairs,
                                           const Call& call);
    [[nodiscard]] Decision choose_at_maximum(const Resources& resources, Options pairs,
                                             const Call& call);
    [[nodiscard]] Request request_for(const Options& pairs, const Call& call);
    void stop_pondering();
    void require_seat_to_move() const;
    [[nodiscard]] std::string progress_line(const Decision& decision) const;

    Catalog games_;
    const CatalogEntry* entry_;
    Options options_;
    Match match_;
    /// Kept between commands, so that a player can reuse what it has learned.
    std::map<std::string, std::unique_ptr<Player>> players_;
    /// Null until the game has had a search at that level.
    std::unique_ptr<MaximumPlayer> maximum_;
    Random random_;
    InfoSink on_info_;
};

}  // namespace parlor::app
