#include "app/review/review_text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/session/numbering.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app {
namespace {

/// "2 blunders, 1 inaccuracy".
std::string error_counts(std::map<Grade, std::size_t> counts) {
    std::vector<std::string> parts;
    if (const std::size_t count = counts[Grade::Blunder]; count > 0) {
        parts.push_back(tr_plural("{count} blunder", "{count} blunders", count));
    }
    if (const std::size_t count = counts[Grade::Mistake]; count > 0) {
        parts.push_back(tr_plural("{count} mistake", "{count} mistakes", count));
    }
    if (const std::size_t count = counts[Grade::Inaccuracy]; count > 0) {
        parts.push_back(tr_plural("{count} inaccuracy", "{count} inaccuracies", count));
    }
    return parts.empty() ? tr("no faults") : fmt::format("{}", fmt::join(parts, ", "));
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

std::pair<long, long> chances_around(const MoveReview& move) {
    const long after = std::lround(100 * move.after.at(index_of(move.turn.seat)));
    return {std::min(100L, after + points_lost(move)), after};
}

std::string grade_mark(Grade grade) {
    constexpr std::array marks{"", "?!", "?", "??"};
    return marks.at(static_cast<std::size_t>(grade));
}

std::string results_text(double chance, double draw) {
    const long drawn = std::lround(100 * draw);
    const long won = std::clamp(std::lround(100 * (chance - draw / 2)), 0L, 100 - drawn);
    return tr("win {win}%, draw {draw}%, loss {loss}%",
              {{"win", won}, {"draw", drawn}, {"loss", 100 - drawn - won}});
}

std::string verdict_on(const Review& review, std::size_t ply) {
    const MoveReview& move = review.moves.at(ply);
    if (move.turn.by_chance) {
        return tr("Luck: {change} points", {{"change", signed_points(move.change)}});
    }
    const auto lost = static_cast<std::uint64_t>(std::max(0, points_lost(move)));
    if (ply == review.turning_point) {
        return tr_plural("Turning point: −{count} point", "Turning point: −{count} points", lost);
    }
    switch (move.grade) {
        case Grade::Inaccuracy:
            return tr_plural("Inaccuracy: −{count} point", "Inaccuracy: −{count} points", lost);
        case Grade::Mistake:
            return tr_plural("Mistake: −{count} point", "Mistake: −{count} points", lost);
        case Grade::Blunder:
            return tr_plural("Blunder: −{count} point", "Blunder: −{count} points", lost);
        default: return tr("A sound move");
    }
}

std::string remarks_on(const MoveReview& move, const Match& match, std::size_t ply,
                       const render::Narrator& narrator, const SeatNames& names) {
    const State& before = *match.state_at(ply);
    const Seat mover = move.turn.seat;
    const auto [from, to] = chances_around(move);
    const std::string told = narrator.told(before, match.move_at(ply), names);
    std::string chance =
        move.better
            ? tr(names.form(mover, tr_later("Your winning chance falls from {from}% to {to}%."),
                            tr_later("{name}'s winning chance falls from {from}% to {to}%.")),
                 {{"name", names[mover]}, {"from", from}, {"to", to}})
            : tr(names.form(mover, tr_later("Your winning chance is {chance}%."),
                            tr_later("{name}'s winning chance is {chance}%.")),
                 {{"name", names[mover]}, {"chance", to}});
    if (move.draw_after > 0) {
        chance = tr(names.form(mover, tr_later("Your chances are now: {results}."),
                               tr_later("{name}'s chances are now: {results}.")),
                    {{"name", names[mover]},
                     {"results", results_text(move.after.at(index_of(mover)), move.draw_after)}});
    }
    if (!move.better) {
        return fmt::format("{}. {}", told, chance);
    }
    return tr("{move}. {reason} Better: {better}.",
              {{"move", told},
               {"reason", move.explanation.empty() ? chance : move.explanation},
               {"better", narrator.advice(before, move.better->move, names)}});
}

std::string summary_of(const Review& review, const Match& match, const SeatNames& names) {
    const bool has_luck =
        std::ranges::any_of(review.moves, [](const auto& move) { return move.turn.by_chance; });
    std::string text;
    if (const auto ply = review.turning_point) {
        text = tr("Turning point: move {number}, by {name}",
                  {{"number", move_number(match, *ply)},
                   {"name", names[review.moves[*ply].turn.seat]}}) +
               '\n';
    }
    for (std::size_t i = 0; i < names.seats.size(); ++i) {
        std::map<Grade, std::size_t> count;
        double luck = 0;
        double skill = 0;
        for (const MoveReview& move : review.moves) {
            if (move.turn.seat == seat_at(i)) {
                ++count[move.grade];
                (move.turn.by_chance ? luck : skill) += move.change;
            }
        }
        const std::string& side = names[seat_at(i)];
        text += i > 0 ? "\n" : "";
        text += has_luck
                    ? tr("{side}: {luck}% by luck, {choices}% by moves",
                         {{"side", side},
                          {"luck", signed_points(luck)},
                          {"choices", signed_points(skill)}})
                    : tr("{side}: {errors}", {{"side", side}, {"errors", error_counts(count)}});
    }
    return text;
}

}  // namespace parlor::app
