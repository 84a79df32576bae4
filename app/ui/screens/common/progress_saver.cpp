#include "app/ui/screens/common/progress_saver.hpp"

#include <algorithm>

namespace parlor::app::ui {

PuzzleProgress ProgressSaver::load(const GameKind& kind, const Warn& warn) const {
    io_.finish();
    return ProgressFile{data_folder_, kind}.load(warn);
}

void ProgressSaver::change(const GameKind& kind, ProgressFile::Change change) const {
    io_.add("", [file = ProgressFile{data_folder_, kind}, change = std::move(change)] {
        std::string warning;
        file.update(change, [&](const std::string& message) { warning = message; });
        return warning;
    });
}

void ProgressSaver::add_mistakes(const CatalogEntry& entry, const Match& match,
                                 const Review& review, const std::vector<Seat>& whose) const {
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
        change(GameKind{entry, match.state().options()}, [mistakes](PuzzleProgress& progress) {
            for (const Mistake& mistake : mistakes) {
                progress.add(mistake);
            }
        });
    }
}

}  // namespace parlor::app::ui
