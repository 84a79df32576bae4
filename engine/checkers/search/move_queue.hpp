#pragma once

#include <array>
#include <limits>
#include <optional>
#include <span>
#include <utility>

#include "engine/checkers/moves.hpp"
#include "engine/checkers/search/history.hpp"

namespace parlor::checkers {

/// Hands out a node's moves, the most promising first. It sorts as it goes, because most nodes are
/// refuted by their first or second move.
class MoveQueue {
public:
    /// In the order given.
    explicit MoveQueue(const RouteList& routes) {
        for (const Route& route : routes) {
            promises_[routes_.size()] = -static_cast<int>(routes_.size());
            routes_.push_back(route);
        }
    }

    /// The legal moves: the one that was `best_before`, then by pieces taken or by merit.
    MoveQueue(const Node& node, const History& history, std::optional<Gesture> best_before)
        : routes_{legal_routes(node.position)} {
        for (std::size_t index = 0; index < routes_.size(); ++index) {
            const Route& route = routes_[index];
            if (gesture_of(route) == best_before) {
                promises_[index] = first_of_all;
            } else if (route.is_jump()) {
                promises_[index] =
                    3 * route.captured.size() + (route.captured & node.position.kings).size();
            } else {
                promises_[index] = history.merit(node, route);
            }
        }
    }

    [[nodiscard]] std::size_t size() const { return routes_.size(); }
    [[nodiscard]] bool is_done() const { return taken_ == routes_.size(); }
    /// The moves handed out so far, in order.
    [[nodiscard]] std::span<const Route> taken() const { return {routes_.begin(), taken_}; }

    const Route& take() {
        std::size_t best = taken_;
        for (std::size_t index = taken_ + 1; index < routes_.size(); ++index) {
            best = promises_[index] > promises_[best] ? index : best;
        }
        std::swap(routes_[taken_], routes_[best]);
        std::swap(promises_[taken_], promises_[best]);
        return routes_[taken_++];
    }

    /// Puts the move just taken behind all the others, unless that has been done to it before.
    bool postpone() {
        if (promises_[taken_ - 1] == last_of_all) {
            return false;
        }
        promises_[--taken_] = last_of_all;
        return true;
    }

private:
    static constexpr int first_of_all = std::numeric_limits<int>::max();
    static constexpr int last_of_all = std::numeric_limits<int>::min();

    RouteList routes_;
    std::array<int, max_routes> promises_;
    std::size_t taken_ = 0;
};

}  // namespace parlor::checkers
