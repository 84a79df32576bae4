#include "app/puzzles/problems.hpp"

#include <utility>

#include "engine/core/error.hpp"

namespace parlor::app {
namespace {

/// A whole game is solved from about so many plies before its end.
constexpr std::size_t plies_of_a_finish = 7;

std::optional<Exercise> problem_from(const Transcript& game) {
    const Match line = game.match_at(MoveTree::root);
    const bool is_whole_game =
        game.start->text() == game.game->start(game.start->options())->text();
    const std::size_t length = line.length();
    const std::size_t first =
        is_whole_game && length > plies_of_a_finish ? length - plies_of_a_finish : 0;
    if (line.state_at(first)->outcome() || (is_whole_game && length < 2)) {
        return std::nullopt;
    }

    const Seat mover = line.state_at(first)->turn().seat;
    Problem problem{.solver = mover, .title = game.tag("Event")};
    if (game.result) {
        problem.solver = game.result->winner.value_or(mover);
        problem.goal = game.result->winner ? Verdict::Win : Verdict::Draw;
    }
    problem.is_written = length > (problem.solver == mover ? 0U : 1U);
    Exercise exercise{.start = line.state_at(first),
                      .solution = {},
                      .explanation = game.tree.notes(game.tree.line_end(MoveTree::root)).comment,
                      .problem = problem};
    for (std::size_t ply = first; problem.is_written && ply < length; ++ply) {
        exercise.solution.push_back(line.move_at(ply));
    }
    return exercise;
}

std::optional<Exercise> problem_at(const Collection& games, std::size_t index) {
    // A solution that breaks off at a faulty move would teach the wrong thing.
    return games.summary(index).fault == nullptr ? problem_from(games.transcript(index))
                                                 : std::nullopt;
}

}  // namespace

ExerciseSet problems_in(const Collection& games) {
    ExerciseSet set{"problems", tr_later("This file")};
    for (std::size_t index = 0; index < games.size() && set.exercises.size() < most_problems;
         ++index) {
        if (auto problem = problem_at(games, index)) {
            set.exercises.push_back(*std::move(problem));
        }
    }
    if (set.exercises.empty()) {
        throw InputError{tr("that file has no position to solve")};
    }
    return set;
}

FoundSolution find_solution(Analyst& analyst, Match match, const Problem& problem,
                            const std::stop_token& stop) {
    constexpr std::size_t least_plies = 5;
    constexpr std::size_t most_plies = 15;
    constexpr Effort usual_effort = 100;
    constexpr Effort most_effort = 3'000;
    FoundSolution found;
    bool has_solver_moved = false;
    while (!match.outcome() && found.moves.size() < most_plies && !stop.stop_requested()) {
        const State& state = match.state();
        const bool is_solver = state.turn().seat == problem.solver;
        // A shot is followed for as long as the replies are forced.
        if (found.moves.size() >= least_plies && !is_solver && state.move_count() > 1) {
            break;
        }
        const auto search = [&](Effort effort) {
            return analyst.compare(match, state.nth_move(0), effort, stop).best;
        };
        Decision best = search(usual_effort);
        if (is_solver && !std::exchange(has_solver_moved, true)) {
            const auto is_doubtful = [&] {
                return problem.goal == Verdict::Win && best.win_chance < clear_win;
            };
            best = search(is_doubtful() ? most_effort : 4 * usual_effort);
            found.is_doubtful = is_doubtful();
        }
        found.moves.push_back(best.move);
        match.play(best.move);
    }
    return found;
}

}  // namespace parlor::app
