#include "app/puzzles/exercise.hpp"

#include <algorithm>

#include "app/puzzles/puzzle_list.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "engine/search/review.hpp"

namespace parlor::app {
namespace {

Exercise exercise_from(const Puzzle& puzzle, const GameKind& kind) {
    const Game& game = kind.game();
    const Options options = resolve_options(game.info().options, kind.options(), Frontend::Screen);
    const PuzzleMiner* const miner = game.puzzle_miner_under(options);
    Exercise exercise{game.read_position(puzzle.position, options),
                      {},
                      miner != nullptr ? miner->moral_text(puzzle) : puzzle.moral};
    StatePtr state = exercise.start;
    for (const std::string_view move : words(puzzle.solution)) {
        exercise.solution.push_back(state->read_move(move));
        state = state->after(exercise.solution.back());
    }
    return exercise;
}

Exercise exercise_from(const Mistake& mistake) {
    const std::string explanation =
        mistake.explanation.empty() ? tr("That is better than your move in the game.")
                                    : tr("Of your move in the game, the review said: {explanation}",
                                         {{"explanation", mistake.explanation}});
    return {mistake.state, {mistake.better}, explanation, mistake.played};
}

}  // namespace

bool Exercise::accepts(std::size_t ply, const Comparison& comparison) const {
    const bool is_sound =
        grade_of(comparison.best.win_chance - comparison.played.win_chance) == Grade::Sound;
    if (problem) {
        // A short search may not see what the composer saw, and would then take any move.
        const bool is_clear = comparison.played.win_chance >= clear_win ||
                              (comparison.played.is_known && problem->goal != Verdict::Win &&
                               comparison.played.win_chance >= 0.5);
        const bool must_be_clear =
            problem->is_written || (ply <= 1 && problem->goal == Verdict::Win);
        return is_sound && (is_clear || !must_be_clear);
    }
    return is_sound && (ply > 0 || (played_in_game && comparison.played.move != *played_in_game));
}

std::size_t ExerciseSet::solved_count(const PuzzleProgress& progress) const {
    return static_cast<std::size_t>(std::ranges::count_if(exercises, [&](const Exercise& each) {
        return progress.solved.contains(each.start->text());
    }));
}

std::size_t ExerciseSet::unsolved_from(std::size_t index, const PuzzleProgress& progress) const {
    for (std::size_t step = 0; step < exercises.size(); ++step) {
        const std::size_t next = (index + step) % exercises.size();
        if (!progress.solved.contains(exercises[next].start->text())) {
            return next;
        }
    }
    return exercises.empty() ? 0 : index % exercises.size();
}

std::vector<ExerciseSet> exercise_sets(const GameKind& kind, const PuzzleProgress& progress) {
    constexpr std::array titles{tr_later("Easy"), tr_later("Medium"), tr_later("Hard"),
                                tr_later("Expert")};
    static_assert(titles.size() == difficulty_names.size());
    std::vector<ExerciseSet> sets(titles.size());
    std::ranges::transform(difficulty_names, titles, sets.begin(),
                           [](std::string_view name, const char* title) {
                               return ExerciseSet{std::string{name}, title};
                           });
    for (const MinedPuzzle& mined : built_in_puzzles(kind)) {
        sets.at(static_cast<std::size_t>(mined.puzzle.difficulty))
            .exercises.push_back(exercise_from(mined.puzzle, kind));
    }
    std::erase_if(sets, [](const ExerciseSet& set) { return set.exercises.empty(); });

    sets.push_back({"mistakes", tr_later("Your mistakes")});
    for (const Mistake& mistake : progress.mistakes) {
        sets.back().exercises.push_back(exercise_from(mistake));
    }
    std::ranges::reverse(sets.back().exercises);
    return sets;
}

}  // namespace parlor::app
