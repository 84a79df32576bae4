#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "engine/checkers/evaluation/evaluator.hpp"
#include "engine/checkers/score.hpp"
#include "engine/checkers/search/correction.hpp"
#include "engine/checkers/search/move_queue.hpp"
#include "engine/checkers/search/root.hpp"
#include "engine/checkers/search/search_table.hpp"
#include "engine/checkers/search/shared_state.hpp"
#include "engine/checkers/search/tuning.hpp"
#include "engine/checkers/tables/tables.hpp"
#include "engine/core/released_fields.hpp"
#include "engine/search/budget.hpp"

namespace parlor::checkers {

/// What one thread knows, and may carry from one search to the next.
struct ThreadState {
    Evaluator evaluator = Evaluator::built_in();
    History history{};
    /// Null for none.
    std::shared_ptr<const EndgameTables> tables{};
    CorrectionHistory corrections{};
};

/// One thread's iterative-deepening principal variation search.
class Search {
public:
    using Report = std::function<void(const Decision&)>;

    /// Threads that search one root together share `table` and `shared`.
    Search(const Root& root, ThreadState& thread_state, SearchTable& table, Budget& budget,
           SharedSearchState* shared = nullptr);

    /// Searches ever deeper, until `last_depth` or the end of the budget. Of equal moves, the
    /// earlier in `routes` is preferred.
    Decision deepen(RouteList routes, int last_depth, const Report& report = {});

    /// One pass at one depth, quickest if the likeliest of `routes` is first. Empty if the budget
    /// ran out.
    [[nodiscard]] std::optional<Decision> best_of(const RouteList& routes, int depth);

    /// The exact score of one of the root's moves, looking `depth` plies ahead counting itself.
    [[nodiscard]] int score_of(const Route& route, int depth);

private:
    struct Best {
        int score = -infinite_score;
        Route route{};
    };

    /// One of the root's limits on the ending.
    struct RunningLimit {
        EndingLimit limit;
        /// The first ply of the line being searched at which the ending is another one.
        int left_at = max_ply + 1;
    };

    std::optional<int> aspiration_search(RouteList& routes, int depth, int guess);
    [[nodiscard]] Decision decision_for(const Best& best, int depth) const;

    int search(const Node& node, int depth, SearchWindow window);
    Best search_routes(const Node& node, MoveQueue& queue, int depth, SearchWindow window,
                       int first_extension = 0);
    int search_later_route(const Node& child, int depth, int reduction, SearchWindow window);
    int quiesce(const Node& node, SearchWindow window, std::uint64_t last_node);
    [[nodiscard]] int estimate(const Node& node);
    [[nodiscard]] std::optional<int> probe_tables(const Node& node, int depth);
    [[nodiscard]] std::optional<int> score_from_tables(const Node& node);
    [[nodiscard]] bool is_draw(const Node& node);
    [[nodiscard]] bool reaches_ending_limit(const Node& node);
    [[nodiscard]] bool must_stop() const {
        return budget_.exhausted() || (shared_ != nullptr && shared_->has_finished(pass_depth_));
    }
    [[nodiscard]] std::optional<Best> settled_meanwhile(const Node& node, const MoveQueue& queue,
                                                        int depth, SearchWindow window) const;
    void store_in_table(const Node& node, int depth, SearchWindow window, int score, MoveKey move);
    void update_correction(const Node& node, int depth, int lead, int beta, int score);
    void update_history(const Node& node, std::span<const Route> tried, int depth);

    std::optional<int> prune(const Node& node, int depth, SearchWindow window, int lead);
    [[nodiscard]] int reduction_for(const Node& node, const MoveQueue& queue, const Node& child,
                                    int depth, bool is_main_line) const;
    [[nodiscard]] std::optional<int> singular_beta(const Node& node, int depth,
                                                   const SearchTable::Entry& known) const;
    bool has_alternative(const Node& node, int depth, MoveKey table_move, int threshold);

    Node root_;
    ThreadState& thread_state_;
    SearchTable& table_;
    Budget& budget_;
    SharedSearchState* shared_;
    SearchTuning tuning_;
    /// Of the pass that `deepen` is making.
    int pass_depth_ = 0;
    int most_table_pieces_;
    int fewest_plies_to_draw_;
    /// A lead would have faded to nothing after this many plies without progress.
    int fading_plies_;
    /// The hashes of the game's recent positions, followed by those of the line being searched.
    std::vector<std::uint64_t> path_;
    std::size_t root_index_;
    std::vector<RunningLimit> endings_;
};

using parlor::get;

// The names of version 0.1.
using Mind [[deprecated("use ThreadState")]] = ThreadState;

}  // namespace parlor::checkers

template <>
struct parlor::ReleasedFields<parlor::checkers::ThreadState> {
    static auto of(auto& whole) { return std::tie(whole.evaluator, whole.history, whole.tables); }
};
