#include "engine/search/monte_carlo_player.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>

#include "engine/core/random.hpp"
#include "engine/search/budget.hpp"

namespace parlor {
namespace {

constexpr std::array<std::uint64_t, max_level> playouts_by_level{4,   10,    25,    60,    150,
                                                                 400, 1'000, 3'000, 8'000, 20'000};
constexpr std::uint64_t most_listed_moves = 1'000;
/// A full tree stops growing, and the playouts go on from its leaves.
constexpr std::size_t most_tree_nodes = 1'000'000;
/// A State knows nothing of counted draws, so a playout this long is called a draw.
constexpr int longest_playout = 5'000;
/// The weight of exploration against the mean result, for results from 0 to 1.
constexpr double exploration = 0.7;

/// A state's moves by number. Listing them once is quickest, unless there are a great many.
class MoveChoices {
public:
    MoveChoices(const State& state, bool is_listed)
        : state_{state},
          list_{is_listed ? state.legal_moves() : std::vector<Move>{}},
          size_{is_listed ? list_.size() : state.move_count()} {}

    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] std::uint64_t size() const { return size_; }
    [[nodiscard]] Move operator[](std::uint64_t index) const {
        return list_.empty() ? state_.nth_move(index) : list_[index];
    }

private:
    const State& state_;
    std::vector<Move> list_;
    std::uint64_t size_;
};

/// Nodes hold no states and no lists of untried moves, so each is small whatever the game.
class MonteCarloTree {
public:
    MonteCarloTree(StatePtr root, std::size_t depth_limit, std::uint64_t seed)
        : root_{std::move(root)},
          draw_share_{1.0 / static_cast<double>(root_->seat_names().size())},
          depth_limit_{depth_limit},
          random_{seed},
          nodes_(1) {}

    /// Walks down the tree, adds a leaf, plays on at random, and credits the result to the path.
    void simulate() {
        StatePtr state = root_;
        path_.assign(1, 0);
        do {
            const auto child = descend(path_.back(), *state);
            if (!child) {
                break;
            }
            path_.push_back(*child);
            state = state->after(nodes_[*child].move);
        } while (nodes_[path_.back()].visits > 0 && path_.size() <= depth_limit_);

        const std::optional<Seat> winner = play_out(std::move(state));
        for (const std::size_t index : path_) {
            Node& node = nodes_[index];
            ++node.visits;
            node.reward += winner ? static_cast<double>(*winner == node.mover) : draw_share_;
        }
    }

    /// The most visited move. At least one simulation must have run.
    [[nodiscard]] Decision decision(const Budget& budget) const {
        const auto trust = [](const Node& node) { return std::pair{node.visits, node.reward}; };
        const Node& best = nodes_[best_child(0, trust)];
        Decision decision{.move = best.move,
                          .score = static_cast<int>(std::lround(200 * best.mean() - 100)),
                          .win_chance = best.mean(),
                          .nodes = budget.nodes(),
                          .elapsed = budget.elapsed()};
        for (std::size_t index = 0; !nodes_[index].children.empty();) {
            index = best_child(index, trust);
            decision.line.push_back(nodes_[index].move);
        }
        decision.depth = static_cast<int>(decision.line.size());
        return decision;
    }

private:
    struct Node {
        Move move{};
        /// Who played `move`. The reward is theirs, so seats may act in any order.
        Seat mover = Seat::First;
        bool has_every_child = false;
        std::uint64_t visits = 0;
        double reward = 0;
        std::vector<std::size_t> children{};

        [[nodiscard]] double mean() const { return reward / static_cast<double>(visits); }
    };

    /// The child to visit next; none if the game is over or the tree is full.
    std::optional<std::size_t> descend(std::size_t parent, const State& state) {
        if (nodes_[parent].has_every_child) {
            return most_promising_child(parent);
        }
        const MoveChoices moves{state, lists_moves_};
        if (moves.empty()) {
            return std::nullopt;
        }
        const Turn turn = state.turn();
        if (turn.by_chance) {
            const Move roll = random_.pick(moves);
            for (const std::size_t child : nodes_[parent].children) {
                if (nodes_[child].move == roll) {
                    return child;
                }
            }
            return add_child(parent, roll, turn.seat);
        }
        const auto child = add_child(parent, untried_move(parent, moves), turn.seat);
        nodes_[parent].has_every_child = nodes_[parent].children.size() == moves.size();
        return child;
    }

    /// Steps through the list by a stride that is coprime to its length, which visits every move
    /// once in a scattered order, and needs no memory.
    [[nodiscard]] Move untried_move(std::size_t parent, const MoveChoices& moves) const {
        Random order = Random::stream(order_seed_, parent);
        const std::uint64_t first = order.below(moves.size());
        std::uint64_t stride = 1 + order.below(std::numeric_limits<std::uint32_t>::max());
        while (std::gcd(stride, moves.size()) != 1) {
            ++stride;
        }
        return moves[(first + stride * nodes_[parent].children.size()) % moves.size()];
    }

    std::optional<std::size_t> add_child(std::size_t parent, Move move, Seat mover) {
        if (nodes_.size() >= most_tree_nodes) {
            return std::nullopt;
        }
        nodes_.push_back({move, mover});
        return nodes_[parent].children.emplace_back(nodes_.size() - 1);
    }

    [[nodiscard]] std::size_t most_promising_child(std::size_t parent) const {
        const double log_visits = std::log(static_cast<double>(nodes_[parent].visits));
        return best_child(parent, [&](const Node& child) {
            return child.mean() +
                   exploration * std::sqrt(log_visits / static_cast<double>(child.visits));
        });
    }

    template <typename Merit>
    [[nodiscard]] std::size_t best_child(std::size_t parent, const Merit& merit) const {
        std::size_t best = nodes_[parent].children.front();
        auto best_merit = merit(nodes_[best]);
        for (const std::size_t child : nodes_[parent].children) {
            if (const auto child_merit = merit(nodes_[child]); child_merit > best_merit) {
                best = child;
                best_merit = child_merit;
            }
        }
        return best;
    }

    /// The winner, if any, after random moves to the end.
    std::optional<Seat> play_out(StatePtr state) {
        for (int ply = 0; ply < longest_playout; ++ply) {
            const MoveChoices moves{*state, lists_moves_};
            if (moves.empty()) {
                return state->final_winner();
            }
            state = state->after(random_.pick(moves));
        }
        return std::nullopt;
    }

    StatePtr root_;
    bool lists_moves_ = root_->move_count() <= most_listed_moves;
    double draw_share_;
    std::size_t depth_limit_;
    Random random_;
    std::uint64_t order_seed_ = random_.next();
    /// The root is the first.
    std::vector<Node> nodes_;
    std::vector<std::size_t> path_;
};

}  // namespace

Decision MonteCarloPlayer::choose(const Match& match, const Request& request) {
    const std::uint64_t playouts =
        playouts_by_level.at(static_cast<std::size_t>(request.limits.level - min_level));
    // A depth caps the tree but cannot end the search, so it does not replace the level's limit.
    Limits limits = request.limits;
    limits.depth.reset();
    limits = with_level_nodes(limits, playouts);
    if (match.state().move_count() == 1 && !request.limits.nodes && !request.limits.depth) {
        // A forced move needs no search, only a rough score, unless a search is asked for.
        constexpr std::uint64_t forced_move_playouts = 50;
        limits.nodes = std::min(limits.nodes.value_or(playouts), forced_move_playouts);
    }

    Budget budget{limits, request.stop};
    const auto depth_limit =
        static_cast<std::size_t>(request.limits.depth.value_or(longest_playout));
    MonteCarloTree tree{match.state_at(match.ply()), depth_limit, request.seed};
    do {
        tree.simulate();
        budget.spend();
        budget.check();
        if (request.on_progress && std::has_single_bit(budget.nodes())) {
            request.on_progress(tree.decision(budget));
        }
    } while (!budget.exhausted());
    return tree.decision(budget);
}

}  // namespace parlor
