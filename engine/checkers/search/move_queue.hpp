#pragma once

#include <limits>
#include <optional>
#include <span>
#include <utility>

#include "engine/checkers/search/history.hpp"
#include "engine/draughts/moves.hpp"

namespace parlor::checkers {

/// Hands out a node's moves, the most promising first. It sorts as it goes, because most nodes are
/// refuted by their first or second move.
class MoveQueue {
public:
    /// In the order given.
    explicit MoveQueue(const RouteList& routes) {
        for (const Route& route : routes) {
            priorities_.push_back(-static_cast<int>(routes_.size()));
            routes_.push_back(route);
        }
    }

    /// The legal moves: the one that was `best_before`, then by pieces taken or by history.
    MoveQueue(const Node& node, const History& history, std::optional<MoveKey> best_before)
        : routes_{legal_routes(node.position)}, holds_every_move_{true} {
        priorities_.reserve_more(routes_.size());
        for (const Route& route : routes_) {
            if (move_key_of(route) == best_before) {
                priorities_.push_reserved(first_of_all);
            } else if (route.is_jump()) {
                priorities_.push_reserved(above_any_step + 3 * route.captured.size() +
                                          (route.captured & node.position.kings).size());
            } else {
                priorities_.push_reserved(history.merit(node, route));
            }
        }
    }

    [[nodiscard]] std::size_t size() const { return routes_.size(); }
    [[nodiscard]] bool holds_every_move() const { return holds_every_move_; }
    [[nodiscard]] bool is_done() const { return taken_ == routes_.size(); }
    /// The moves handed out so far, in order.
    [[nodiscard]] std::span<const Route> taken() const { return {routes_.begin(), taken_}; }

    const Route& take() {
        std::size_t best = taken_;
        for (std::size_t index = taken_ + 1; index < routes_.size(); ++index) {
            best = priorities_[index] > priorities_[best] ? index : best;
        }
        std::swap(routes_[taken_], routes_[best]);
        std::swap(priorities_[taken_], priorities_[best]);
        return routes_[taken_++];
    }

    /// The place of the move just taken, from 1, as it would be if none had been postponed.
    [[nodiscard]] std::size_t rank() const {
        return was_postponed() ? static_cast<std::size_t>(priorities_[taken_ - 1] - last_of_all)
                               : taken_ + postponed_;
    }

    /// Puts the move just taken behind all the others, unless that has been done to it before.
    bool postpone() {
        if (was_postponed()) {
            return false;
        }
        priorities_[taken_ - 1] = last_of_all + static_cast<int>(rank());
        --taken_;
        ++postponed_;
        return true;
    }

private:
    static constexpr int first_of_all = std::numeric_limits<int>::max();
    static constexpr int above_any_step = 3 * History::ceiling;
    /// A postponed move's priority is this plus its rank.
    static constexpr int last_of_all = std::numeric_limits<int>::min();

    [[nodiscard]] bool was_postponed() const {
        return priorities_[taken_ - 1] <= last_of_all + static_cast<int>(routes_.size());
    }

    RouteList routes_;
    SmallList<int, max_routes> priorities_;
    std::size_t taken_ = 0;
    std::size_t postponed_ = 0;
    bool holds_every_move_ = false;
};

}  // namespace parlor::checkers
