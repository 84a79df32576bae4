#include "engine/checkers/study/backward_review.hpp"

#include <algorithm>
#include <cmath>

#include "engine/checkers/search/parallel_search.hpp"
#include "engine/checkers/study/explanation.hpp"
#include "engine/checkers/study/scored_game.hpp"
#include "engine/checkers/study/study_root.hpp"
#include "engine/checkers/study/study_search.hpp"

namespace parlor::checkers {
namespace {

class BackwardReview {
public:
    BackwardReview(const Match& match, const ReviewRequest& request,
                   std::shared_ptr<const EndgameTables> tables)
        : request_{request},
          game_{match, *tables},
          all_nodes_{usual_nodes() * (request.is_deep ? ReviewRequest::deep_factor : 1)},
          nodes_at_(game_.steps().size()),
          thread_state_{.tables = std::move(tables)},
          table_{static_cast<std::size_t>(all_nodes_ / 12)} {}

    Review run() {
        // The first pass is only there to have something to show at once.
        search_all(all_nodes_ / 100);
        search_all(all_nodes_ / 4);
        Review review = game_.review();
        while (const auto ply =
                   !is_stopped() ? most_doubtful(review.turning_point) : std::nullopt) {
            search_others(*ply, growth * nodes_at_[*ply]);
            review = game_.review();
            report(review);
        }
        for (std::size_t ply = 0; ply < review.moves.size() && !is_stopped(); ++ply) {
            if (MoveReview& move = review.moves[ply]; move.better) {
                explain(move, ply);
            }
        }
        review.progress = is_stopped() ? 0 : 1;
        return review;
    }

private:
    /// Each further search of a position gets this many times the nodes of the last.
    static constexpr std::uint64_t growth = 3;

    [[nodiscard]] bool is_stopped() const { return request_.stop.stop_requested(); }

    /// The lines become those that the reason was drawn from.
    void explain(MoveReview& move, std::size_t ply) const {
        const Decision played = game_.played_line(ply);
        const ShownMistake shown =
            show_mistake(game_.steps()[ply].root.position, played, *move.better, request_.stop);
        const auto moves_of = [](const std::vector<Route>& routes) {
            std::vector<Move> moves(routes.size());
            std::ranges::transform(routes, moves.begin(),
                                   [](const Route& route) { return to_move(route); });
            return moves;
        };
        move.explanation = shown.sentence;
        move.plies_explained = shown.plies_explained;
        move.better->line = moves_of(shown.best);
        move.line = moves_of(shown.played);
        move.refutation = move.line.size() > 1 ? std::optional{move.line[1]} : std::nullopt;
    }

    /// About ten seconds of one core. A short game needs less.
    [[nodiscard]] std::uint64_t usual_nodes() const {
        constexpr std::uint64_t most_for_a_position = 1'500'000;
        const bool is_large = game_.steps().front().root.position.geometry().width() > 8;
        return std::min<std::uint64_t>(is_large ? 27'000'000 : 40'000'000,
                                       most_for_a_position * game_.steps().size());
    }

    [[nodiscard]] RouteList others_at(std::size_t ply) const {
        const ScoredGame::Step& step = game_.steps()[ply];
        const RouteList routes = legal_routes(step.root.position);
        return step.played ? without(routes, *step.played) : routes;
    }

    void search_all(std::uint64_t nodes) {
        constexpr std::uint64_t shares_of_the_end = 8;
        const std::size_t last = game_.steps().size() - 1;
        const std::uint64_t share =
            std::max<std::uint64_t>(nodes / (last + shares_of_the_end), 100);
        for (std::size_t ply = last + 1; ply-- > 0;) {
            search_others(ply, ply == last ? shares_of_the_end * share : share);
            if (nodes_at_.front() > 0) {
                report(game_.review());
            }
        }
    }

    /// Lets the search see what is known of the later positions, if another move leads to one.
    void settle_positions_after(std::size_t first) {
        for (std::size_t ply = game_.steps().size() - 1; ply > first; --ply) {
            const ScoredGame::Step& step = game_.steps()[ply];
            const auto best =
                game_.is_other_better(ply) ? to_route(step.other.value().move) : step.played;
            if (best) {
                table_.store(step.root.position.hash(),
                             {static_cast<std::int16_t>(step.score), move_key_of(*best),
                              SearchTable::settled_depth, Bound::Exact});
            }
        }
    }

    void search_others(std::size_t ply, std::uint64_t nodes) {
        nodes_at_[ply] = nodes;
        const RouteList others = others_at(ply);
        if (others.empty() || is_stopped()) {
            return;
        }
        settle_positions_after(ply);
        const Root& root = game_.steps()[ply].root;
        const Request search{.limits = {.depth = max_ply, .threads = request_.threads},
                             .stop = request_.stop};
        Budget budget{{.nodes = nodes / static_cast<std::uint64_t>(request_.threads) + 1},
                      request_.stop};
        const Decision other = parallel_search(root, others, thread_state_, table_, budget, search);
        spent_ += other.nodes;
        game_.set_other(ply, with_verdict(root, other, *thread_state_.tables));
    }

    /// How far the position's chance could move if its other moves were searched deeper. A deeper
    /// search refutes a defence more often than it finds one.
    [[nodiscard]] double doubt_at(std::size_t ply) const {
        constexpr int may_fall = 60;
        constexpr int may_rise = 15;
        const ScoredGame::Step& step = game_.steps()[ply];
        if (!step.other || step.other->is_known || step.verdict || step.is_book) {
            return 0;
        }
        const int played = step.played ? game_.played_score(ply) : -infinite_score;
        return game_.chance(std::max(played, step.other->score + may_rise)) -
               game_.chance(std::max(played, step.other->score - may_fall));
    }

    /// Empty when no search that there are nodes left for could change a grade.
    [[nodiscard]] std::optional<std::size_t> most_doubtful(
        std::optional<std::size_t> turning_point) const {
        constexpr double weight_of_turning_point = 2;
        std::optional<std::size_t> most;
        double highest = 0;
        for (std::size_t ply = 0; ply < nodes_at_.size(); ++ply) {
            const double doubt = doubt_at(ply);
            const double priority = doubt * (ply == turning_point ? weight_of_turning_point : 1) /
                                    std::sqrt(static_cast<double>(nodes_at_[ply]));
            if (grade_of(doubt) != Grade::Sound && priority > highest &&
                spent_ + growth * nodes_at_[ply] <= all_nodes_) {
                most = ply;
                highest = priority;
            }
        }
        return most;
    }

    void report(Review review) const {
        constexpr double before_explanations = 0.98;
        if (request_.on_progress && !is_stopped()) {
            review.progress = std::min(
                before_explanations, static_cast<double>(spent_) / static_cast<double>(all_nodes_));
            request_.on_progress(review);
        }
    }

    const ReviewRequest& request_;
    ScoredGame game_;
    std::uint64_t all_nodes_;
    std::uint64_t spent_ = 0;
    /// What each position's last search was given.
    std::vector<std::uint64_t> nodes_at_;
    ThreadState thread_state_;
    SearchTable table_;
};

}  // namespace

Review review_backwards(const Match& match, const ReviewRequest& request,
                        std::shared_ptr<const EndgameTables> tables) {
    return BackwardReview{match, request, std::move(tables)}.run();
}

}  // namespace parlor::checkers
