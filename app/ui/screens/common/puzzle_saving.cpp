#include "app/ui/screens/common/puzzle_saving.hpp"

#include <algorithm>

namespace parlor::app::ui {

void change_progress(Desk& desk, const Game& game, ProgressFile::Change change) {
    desk.io().add(
        "", [file = ProgressFile{desk.host().folders.data, game}, change = std::move(change)] {
            std::string trouble;
            file.update(change, [&](const std::string& message) { trouble = message; });
            return trouble;
        });
}

void keep_mistakes(Desk& desk, const CatalogEntry& entry, const Match& match, const Review& review,
                   const std::vector<Seat>& whose) {
    std::vector<Mistake> mistakes;
    for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
        const MoveReview& move = review.moves[ply];
        if (move.grade >= Grade::Mistake && move.better &&
            std::ranges::find(whose, move.turn.seat) != whose.end()) {
            mistakes.push_back(
                {match.state_at(ply), match.move_at(ply), move.better->move, move.explanation});
        }
    }
    if (!mistakes.empty()) {
        change_progress(desk, entry.game(), [mistakes](PuzzleProgress& progress) {
            for (const Mistake& mistake : mistakes) {
                progress.add(mistake);
            }
        });
    }
}

}  // namespace parlor::app::ui
