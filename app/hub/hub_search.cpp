#include "app/hub/hub_search.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/hub/draughts/hub_game.hpp"
#include "app/protocol/arguments.hpp"

namespace parlor::app {
namespace {

HubMessage hub_info(const Decision& decision) {
    std::vector<std::string> line(decision.line.size());
    std::ranges::transform(decision.line, line.begin(), hub_move_text);
    const double seconds = std::chrono::duration<double>{decision.elapsed}.count();
    const double million_nodes = static_cast<double>(decision.nodes) / 1e6;
    return {"info",
            {{"depth", std::to_string(decision.depth)},
             {"score", hub_score_text(decision.score)},
             {"nodes", std::to_string(decision.nodes)},
             {"time", fmt::format("{:.3f}", seconds)},
             {"nps", fmt::format("{:.1f}", seconds > 0 ? million_nodes / seconds : 0)},
             {"pv", line.empty() ? hub_move_text(decision.move)
                                 : fmt::format("{}", fmt::join(line, " "))}}};
}

}  // namespace

HubSearch::HubSearch(MaximumPlayer& player, Order order, HubSink send)
    : player_{player},
      order_{std::move(order)},
      send_{std::move(send)},
      thread_{[this](const std::stop_token& stop) { run(stop); }} {}

void HubSearch::run(const std::stop_token& stop) {
    HubMessage done{"done"};
    try {
        const Decision decision = decide(stop);
        send_(hub_info(decision));
        done.arguments.emplace_back("move", hub_move_text(decision.move));
        if (decision.line.size() > 1) {
            done.arguments.emplace_back("ponder", hub_move_text(decision.line[1]));
        }
    } catch (const std::exception& error) {
        send_(HubMessage::error(error.what()));
    }
    is_done_ = true;
    send_(done);
}

Decision HubSearch::decide(const std::stop_token& stop) {
    Request request{order_.level.limits, order_.seed, stop,
                    [this](const Decision& pass) { send_(hub_info(pass)); }};
    if (order_.mode == Mode::Analyze) {
        // With a depth, even a forced move is searched, and no time is chosen for it.
        request.limits.depth = request.limits.depth.value_or(deepest_search);
    } else if (order_.mode == Mode::Ponder) {
        Decision pondered = ponder(request);
        if (stop.stop_requested() || !hit_.stop_requested()) {
            return pondered;
        }
    }
    return player_.choose_on_clock(order_.match, request, order_.level.clock);
}

// It ends by itself only where more time would add nothing: at a forced move, a proved result, or
// the level's depth or nodes.
Decision HubSearch::ponder(Request request) {
    std::stop_source ending;
    const std::stop_callback on_stop{request.stop, [&] { ending.request_stop(); }};
    const std::stop_callback on_hit{hit_.get_token(), [&] { ending.request_stop(); }};
    request.limits.time = longest_search;
    request.stop = ending.get_token();
    return player_.ponder(order_.match, request);
}

}  // namespace parlor::app
