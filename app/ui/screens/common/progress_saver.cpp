#include "app/ui/screens/common/progress_saver.hpp"

#include <algorithm>

namespace parlor::app::ui {

PuzzleProgress ProgressSaver::load(const Warn& warn) const {
    io_.finish();
    return file_.load(warn);
}

void ProgressSaver::change(ProgressFile::Change change) const {
    io_.add("", [file = file_, change = std::move(change)] {
        std::string warning;
        file.update(change, [&](const std::string& message) { warning = message; });
        return warning;
    });
}

void ProgressSaver::add_mistakes(const Match& match, const Review& review,
                                 const std::vector<Seat>& whose) const {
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
        change([mistakes](PuzzleProgress& progress) {
            for (const Mistake& mistake : mistakes) {
                progress.add(mistake);
            }
        });
    }
}

}  // namespace parlor::app::ui
