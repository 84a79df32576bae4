#include "app/puzzles/problems.hpp"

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
    std::size_t first =
        is_whole_game && length > plies_of_a_finish ? length - plies_of_a_finish : 0;
    const auto mover = [&] { return line.state_at(first)->turn().seat; };
    const std::optional<Seat> winner = game.result ? game.result->winner : std::nullopt;
    if (winner && winner != mover() && first + 1 < length) {
        ++first;
    }
    if (line.state_at(first)->outcome() || (is_whole_game && length == 0)) {
        return std::nullopt;
    }

    Problem problem{.title = game.tag("Event"), .is_written = length > 0};
    if (game.result && (!winner || winner == mover())) {
        problem.goal = winner ? Verdict::Win : Verdict::Draw;
    }
    Exercise exercise{.start = line.state_at(first),
                      .solution = {},
                      .explanation = game.tree.notes(game.tree.line_end(MoveTree::root)).comment,
                      .problem = problem};
    for (std::size_t ply = first; ply < length; ++ply) {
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

std::vector<Move> find_solution(Analyst& analyst, Match match, const std::stop_token& stop) {
    constexpr std::size_t least_plies = 5;
    constexpr std::size_t most_plies = 15;
    constexpr Effort first_effort = 500;
    constexpr Effort later_effort = 50;
    const Seat solver = match.state().turn().seat;
    std::vector<Move> line;
    while (!match.outcome() && line.size() < most_plies && !stop.stop_requested()) {
        const State& state = match.state();
        // A shot is followed for as long as the replies are forced.
        if (line.size() >= least_plies && state.turn().seat != solver && state.move_count() > 1) {
            break;
        }
        const Effort effort = line.empty() ? first_effort : later_effort;
        line.push_back(analyst.compare(match, state.nth_move(0), effort, stop).best.move);
        match.play(line.back());
    }
    return line;
}

}  // namespace parlor::app
