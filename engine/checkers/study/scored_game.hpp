#pragma once

#include <optional>
#include <vector>

#include "engine/checkers/search/root.hpp"
#include "engine/checkers/study/result_model.hpp"
#include "engine/checkers/tables/tables.hpp"
#include "engine/search/review.hpp"

namespace parlor::checkers {

/// A game's positions, each with the best of the moves that were not played. Their scores follow
/// by minimax from the last one.
class ScoredGame {
public:
    struct Step {
        Root root;
        /// Empty in the last position.
        std::optional<Route> played;
        /// Empty if there is no other move, or it has not been searched yet.
        std::optional<Decision> other{};
        /// The played move stays in the opening book.
        bool is_book = false;
        /// What the rules or the tables say of the position.
        std::optional<Verdict> verdict{};
        /// For the mover, with best play.
        int score = 0;
    };

    ScoredGame(const Match& match, const EndgameTables& tables);

    /// One more than the game has moves.
    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
    /// Also works out the scores of that position and the earlier ones again.
    void set_other(std::size_t ply, Decision other);

    /// For the mover at `ply`, which must not be the last.
    [[nodiscard]] int played_score(std::size_t ply) const;
    [[nodiscard]] bool is_other_better(std::size_t ply) const;
    [[nodiscard]] double chance(int score) const { return model_.chances(score).expected(); }
    /// The move at `ply`, and the best play after it.
    [[nodiscard]] Decision played_line(std::size_t ply) const;
    /// It has no explanations.
    [[nodiscard]] Review review() const;

private:
    void score_from(std::size_t ply);

    std::vector<Step> steps_;
    ResultModel model_;
};

}  // namespace parlor::checkers
