#include "engine/checkers/study/distant_reason.hpp"

#include "engine/checkers/score.hpp"
#include "engine/checkers/study/gain.hpp"
#include "engine/core/translation.hpp"
#include "engine/draughts/move_text.hpp"

namespace parlor::checkers {
namespace {

/// A side with this lead has real chances to win.
constexpr int telling_lead = man_value / 4;

/// How many of its own moves `side` needs to be a piece up along `line`, if it never is along
/// `otherwise`.
std::optional<std::uint64_t> moves_to_gain(const Position& position, std::span<const Route> line,
                                           std::span<const Route> otherwise, Side side) {
    const auto gain = gain_along(position, line, side);
    if (!gain || gain_along(position, otherwise, side)) {
        return std::nullopt;
    }
    return (gain->end + (side == position.mover ? 1 : 0)) / 2;
}

std::optional<Side> first_to_crown(const Position& position, std::span<const Route> line) {
    const std::size_t never = line.size() + 1;
    const std::size_t black = plies_to_crown(position, line, Side::Black).value_or(never);
    const std::size_t white = plies_to_crown(position, line, Side::White).value_or(never);
    return black == white ? std::nullopt : std::optional{black < white ? Side::Black : Side::White};
}

}  // namespace

std::string distant_reason(const ComparedLines& lines, int played_score, int best_score) {
    const Position& position = lines.position;
    const Side enemy = other(position.mover);
    const std::string better = route_text(position, lines.best.front());
    if (const auto moves = moves_to_gain(position, lines.played, lines.best, enemy);
        moves && played_score <= -telling_lead) {
        return tr_plural(
            "This loses slowly: in the play that follows, {side} is a piece up after {count} move.",
            "This loses slowly: in the play that follows, {side} is a piece up after {count} "
            "moves.",
            *moves, {{"side", label_of(enemy)}});
    }
    if (const auto moves = moves_to_gain(position, lines.best, lines.played, position.mover);
        moves && best_score >= telling_lead) {
        return tr_plural(
            "This lets a slow gain slip: after {move}, {side} is a piece up in {count} move.",
            "This lets a slow gain slip: after {move}, {side} is a piece up in {count} moves.",
            *moves, {{"side", label_of(position.mover)}, {"move", better}});
    }
    if (position.kings.empty() && played_score <= -telling_lead &&
        first_to_crown(position, lines.played) == enemy &&
        first_to_crown(position, lines.best) == position.mover) {
        return tr("This lets {side} get the first king, which {move} would have prevented.",
                  {{"side", label_of(enemy)}, {"move", better}});
    }
    return {};
}

std::size_t plies_to_distant_reason(const ComparedLines& lines) {
    const auto plies_for = [&](std::span<const Route> line, Side side) {
        const auto gain = gain_along(lines.position, line, side);
        return gain ? gain->end : plies_to_crown(lines.position, line, side).value_or(0);
    };
    const Side mover = lines.position.mover;
    return std::max(plies_for(lines.played, other(mover)), plies_for(lines.best, mover));
}

std::string judgement_of(const ComparedLines& lines, int played_score, int best_score) {
    const Side mover = lines.position.mover;
    const MessageArguments places{{"side", label_of(mover)},
                                  {"enemy", label_of(other(mover))},
                                  {"move", route_text(lines.position, lines.best.front())}};
    if (played_score > -telling_lead && best_score >= telling_lead) {
        return tr(
            "No single threat explains it, but this eases the pressure on {enemy} that {move} "
            "keeps up.",
            places);
    }
    return tr("No single threat explains it, but {side} is worse placed than after {move}.",
              places);
}

}  // namespace parlor::checkers
