#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/puzzles/puzzle_progress.hpp"
#include "engine/core/solver.hpp"
#include "engine/search/analyst.hpp"

namespace parlor::app {

/// From this chance on, a search is taken to have found a win.
inline constexpr double clear_win = 0.85;

/// What a file says of one of its problems.
struct Problem {
    /// If the other side is to move, the solution begins with its move.
    Seat solver = Seat::First;
    /// May be empty.
    std::string title{};
    /// For the solver. Empty if the file does not say.
    std::optional<Verdict> goal{};
    /// Whether the solution is the file's own. If not, the analyst has to find one.
    bool is_written = true;
};

/// A puzzle, a problem or a past mistake, ready to be solved.
struct Exercise {
    StatePtr start;
    /// The solver's moves and the replies.
    std::vector<Move> solution;
    /// What to say once it is solved. May be empty.
    std::string explanation{};
    /// What the person played here in a game. A puzzle has none, and only one right first move.
    std::optional<Move> played_in_game{};
    /// Only for an exercise that comes from a file.
    std::optional<Problem> problem{};

    [[nodiscard]] Seat solver() const { return problem ? problem->solver : start->turn().seat; }
    /// Whether a move that leaves the solution after `ply` moves deserves to count as well.
    [[nodiscard]] bool accepts(std::size_t ply, const Comparison& comparison) const;
};

struct ExerciseSet {
    /// The id that the progress file uses.
    std::string name;
    /// Goes through `tr` where it is shown.
    const char* title = "";
    std::vector<Exercise> exercises{};

    [[nodiscard]] std::size_t solved_count(const PuzzleProgress& progress) const;
    /// The first that is not solved, from `index` on and round again; `index` if all are.
    [[nodiscard]] std::size_t unsolved_from(std::size_t index,
                                            const PuzzleProgress& progress) const;
};

/// One for each difficulty of which the game has puzzles, and last the person's own mistakes, the
/// newest first. Only that one may be empty.
[[nodiscard]] std::vector<ExerciseSet> exercise_sets(const GameKind& kind,
                                                     const PuzzleProgress& progress);

}  // namespace parlor::app
