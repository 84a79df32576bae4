#pragma once

#include <array>
#include <functional>
#include <vector>

#include "engine/checkers/evaluation.hpp"
#include "engine/checkers/moves.hpp"
#include "engine/checkers/score.hpp"
#include "engine/search/budget.hpp"
#include "engine/search/transposition_table.hpp"

namespace parlor::checkers {

/// Where a search starts.
struct Root {
    Position position;
    /// The hashes of the positions since the last capture or move by a man, oldest first.
    std::vector<std::uint64_t> earlier{};

    [[nodiscard]] static Root of(const Match& match);
};

/// One thread's iterative-deepening alpha-beta search.
class Search {
public:
    using Report = std::function<void(const Decision&)>;

    Search(const Root& root, Judgement judgement, TranspositionTable& table, Budget& budget);

    /// Searches ever deeper, until `last_depth` or the end of the budget. Of equal moves, the
    /// earlier in `routes` is preferred.
    Decision deepen(RouteList routes, int last_depth, const Report& report = {});

    /// One pass at one depth, quickest if the likeliest of `routes` is first. Empty if the budget
    /// ran out.
    [[nodiscard]] std::optional<Decision> best_of(RouteList routes, int depth);

    /// The exact score of one of the root's moves, looking `depth` plies ahead counting itself.
    [[nodiscard]] int score_of(const Route& route, int depth);

private:
    struct Window {
        int alpha;
        int beta;

        [[nodiscard]] Window negated() const { return {-beta, -alpha}; }
        /// Asks only whether a move beats alpha, which is much cheaper than its score.
        [[nodiscard]] Window null() const { return {alpha, alpha + 1}; }
        [[nodiscard]] bool is_null() const { return beta == alpha + 1; }
    };

    struct Node {
        Position position;
        std::uint64_t hash;
        int ply;
        int reversible_plies;

        [[nodiscard]] Node after(const Route& route) const;
    };

    struct Best {
        int score = -infinite_score;
        std::size_t index = 0;
    };

    int search(const Node& node, int depth, Window window);
    Best search_routes(const Node& node, RouteList& routes, int depth, Window window);
    int search_later_route(const Node& child, int depth, int reduction, Window window);
    int quiesce(const Position& position, int ply, Window window, bool heed_threats);
    std::optional<int> prune(const Node& node, int depth, Window window);
    [[nodiscard]] bool is_draw(const Node& node);

    void bring_forward_most_promising(const Node& node, RouteList& routes, std::size_t index);
    void reward(const Node& node, const RouteList& routes, std::size_t index, int depth);
    [[nodiscard]] int& merit(Side side, const Route& route);
    [[nodiscard]] std::vector<Move> expected_line(const Route& first, int length) const;

    Node root_;
    Judgement judgement_;
    TranspositionTable& table_;
    Budget& budget_;
    /// The hashes of the game's recent positions, followed by those of the line being searched.
    std::vector<std::uint64_t> path_;
    std::size_t root_index_;
    /// How often each step has refuted something lately: by side, square and direction.
    std::array<std::array<std::array<int, 4>, square_bits>, 2> merits_{};
};

}  // namespace parlor::checkers
