#include "app/tools/training/checkers/self_play.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace parlor::app::training::checkers {
namespace {

/// How much of a position's label comes from what happened later, rather than from its own search.
constexpr double td_lambda = 0.75;
/// A result counts for less the further off it is, so the network learns how to make progress.
constexpr double discount = 0.996;
constexpr double known_end_discount = 0.998;

constexpr int opening_plies = 8;
/// Games are kept this close, because little is learned from one that is already decided.
constexpr int open_game_score = 75;
constexpr int decided_score = 190;
constexpr int drawn_score = 8;
/// What a win that the tables know of is worth, however little the network thinks of it.
constexpr int least_winning_score = 110;

double value_of(int score) {
    if (is_decisive(score)) {
        return std::copysign(std::pow(known_end_discount, win_score - std::abs(score)), score);
    }
    if (is_certain(score)) {
        const int estimate = std::max(std::abs(score) - known_win_score, least_winning_score);
        return std::copysign(std::tanh(output_of_score(estimate)), score);
    }
    return std::tanh(output_of_score(score));
}

/// A position of a game, and the search's opinion of it. A forced capture is not searched.
struct VisitedPosition {
    Position position;
    std::optional<double> value;
};

class SelfPlay {
public:
    SelfPlay(RuleSet rules, ThreadState search_state, std::uint64_t nodes, std::uint64_t seed)
        : start_{Position::initial_under({rules})},
          search_state_{std::move(search_state)},
          table_{4 * nodes},
          nodes_{nodes},
          random_{seed} {}

    std::vector<LabelledPosition> gather(std::size_t count) && {
        while (samples_.size() < count) {
            play_game();
        }
        return std::move(samples_);
    }

private:
    void play_game() {
        Root root{start_};
        search_state_.corrections = {};
        for (int ply = 0; !ends_by_rule(root); ++ply) {
            const RouteList routes = legal_routes(root.position);
            if (routes.size() == 1 && routes[0].is_jump()) {
                line_.push_back({root.position, std::nullopt});
                root.play(routes[0]);
                continue;
            }
            if (ply < opening_plies && explore_random_move(root, ply < 3 || random_.percent(60))) {
                continue;
            }
            const Decision decision = run_search(root, nodes_);
            line_.push_back({root.position, value_of(decision.score)});
            if (is_not_worth_finishing(root, decision.score)) {
                break;
            }
            const bool is_quiet_game = std::abs(decision.score) < open_game_score / 3;
            if (!random_.percent(20) ||
                !explore_random_move(root, is_quiet_game && random_.percent(35))) {
                root.play(to_route(decision.move));
            }
        }
        label_line();
    }

    /// Labels the position after a random move, since a search meets far more bad moves than good.
    /// If it `may_stay` and the game is still open there, play goes on from that position.
    bool explore_random_move(Root& root, bool may_stay) {
        Root detour = root;
        detour.play(random_.pick(legal_routes(detour.position)));
        while (must_capture(detour.position)) {
            const RouteList jumps = legal_routes(detour.position);
            detour.play(jumps.size() == 1 ? jumps[0]
                                          : to_route(run_search(detour, nodes_ / 8).move));
        }
        if (!can_step(detour.position)) {
            return false;
        }
        const int score = run_search(detour, nodes_ / 2).score;
        if (may_stay && std::abs(score) < open_game_score) {
            label_line();
            root = detour;
            return true;
        }
        samples_.push_back({detour.position, discount * value_of(score)});
        return false;
    }

    bool ends_by_rule(const Root& root) {
        const bool is_lost = legal_routes(root.position).empty();
        const bool is_drawn = root.is_drawn();
        if (is_lost || is_drawn) {
            line_.push_back({root.position, is_lost ? -1 : 0});
        }
        return is_lost || is_drawn;
    }

    bool is_not_worth_finishing(const Root& root, int score) {
        // Endings are long, and would otherwise make most of the samples.
        const bool is_ending = root.position.kings.size() >= 2;
        const bool is_settled =
            std::abs(score) > decided_score || (is_ending && std::abs(score) < drawn_score);
        return random_.percent((is_ending ? 2 : 0) + (is_settled ? 12 : 0));
    }

    Decision run_search(const Root& root, std::uint64_t nodes) {
        Budget budget{{.nodes = nodes}, {}};
        table_.begin_search();
        Decision decision = Search{root, search_state_, table_, budget}.deepen(
            legal_routes(root.position), max_ply);
        const auto verdict = search_state_.tables->verdict(root.position);
        if (verdict == Verdict::Draw) {
            decision.score = 0;
        } else if (verdict && !is_certain(decision.score)) {
            decision.score += verdict == Verdict::Win ? known_win_score : -known_win_score;
        }
        return decision;
    }

    /// Temporal-difference labels: each blends a search's value with the label of the next
    /// position.
    void label_line() {
        std::optional<double> later;
        for (; !line_.empty(); line_.pop_back()) {
            const auto& [position, value] = line_.back();
            if (!later) {
                later = value;
                continue;
            }
            later = discount * std::lerp(value.value_or(-*later), -*later, td_lambda);
            if (!must_capture(position)) {
                samples_.push_back({position, *later});
            }
        }
    }

    Position start_;
    ThreadState search_state_;
    SearchTable table_;
    std::uint64_t nodes_;
    Random random_;
    /// The positions since the last random move, each reached by the best move from the one before.
    std::vector<VisitedPosition> line_;
    std::vector<LabelledPosition> samples_;
};

}  // namespace

std::vector<LabelledPosition> play_self_play_games(RuleSet rules, ThreadState search_state,
                                                   std::uint64_t nodes, std::size_t count,
                                                   std::uint64_t seed) {
    return SelfPlay{rules, std::move(search_state), nodes, seed}.gather(count);
}

}  // namespace parlor::app::training::checkers
