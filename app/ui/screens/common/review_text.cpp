#include "app/ui/screens/common/review_text.hpp"

#include <cmath>
#include <map>

#include <fmt/format.h>

#include "app/ui/screens/common/grades.hpp"
#include "engine/core/text.hpp"

namespace parlor::app::ui {
namespace {

/// "2 blunders, 1 inaccuracy".
std::string fault_counts(const std::map<Grade, int>& counts) {
    std::string text;
    for (const Grade grade : {Grade::Blunder, Grade::Mistake, Grade::Inaccuracy}) {
        if (const auto found = counts.find(grade); found != counts.end()) {
            text += fmt::format(
                "{}{} {}", text.empty() ? "" : ", ", found->second,
                found->second == 1 ? lowercase(look_of(grade).name) : look_of(grade).plural);
        }
    }
    return text.empty() ? "no faults" : text;
}

/// "+3", "−3" or "0".
std::string signed_points(double change) {
    const long points = std::lround(100 * change);
    return points == 0 ? "0" : fmt::format("{}{}", points > 0 ? "+" : "−", std::abs(points));
}

}  // namespace

int points_lost(const MoveReview& move) {
    return static_cast<int>(-100 * move.change);
}

std::string fall_text(const MoveReview& move) {
    const long after = std::lround(100 * move.after.at(index_of(move.turn.seat)));
    return fmt::format("from {}% to {}%", std::min(100L, after + points_lost(move)), after);
}

std::string verdict_on(const MoveReview& move) {
    if (move.turn.by_chance) {
        return fmt::format("Luck: {} points", signed_points(move.change));
    }
    if (move.grade == Grade::Sound) {
        return "A sound move";
    }
    return fmt::format("{}: −{} points", look_of(move.grade).name, points_lost(move));
}

std::string remarks_on(const MoveReview& move, const Match& match, std::size_t ply,
                       const View& view) {
    const State& before = *match.state_at(ply);
    const std::string mover = before.seat_title(move.turn.seat);
    if (!move.better) {
        return fmt::format("{}'s winning chance is {:.0f}%.", mover,
                           100 * move.after.at(index_of(move.turn.seat)));
    }
    const std::string harm = move.explanation.empty() ? fmt::format("{}'s winning chance falls {}.",
                                                                    mover, fall_text(move))
                                                      : move.explanation;
    return fmt::format("{} played {}. {} Better was {}.", mover,
                       view.caption(before, match.move_at(ply)), harm,
                       view.caption(before, move.better->move));
}

std::string summary_of(const Review& review, const State& start) {
    const bool has_luck =
        std::ranges::any_of(review.moves, [](const auto& move) { return move.turn.by_chance; });
    std::string text;
    for (std::size_t i = 0; i < start.seat_names().size(); ++i) {
        std::map<Grade, int> count;
        double luck = 0;
        double skill = 0;
        for (const MoveReview& move : review.moves) {
            if (move.turn.seat == seat_at(i)) {
                ++count[move.grade];
                (move.turn.by_chance ? luck : skill) += move.change;
            }
        }
        text += (i > 0 ? "\n" : "") + start.seat_title(seat_at(i)) + ": ";
        text += has_luck ? fmt::format("luck {}%, choices {}%", signed_points(luck),
                                       signed_points(skill))
                         : fault_counts(count);
    }
    return text;
}

}  // namespace parlor::app::ui
