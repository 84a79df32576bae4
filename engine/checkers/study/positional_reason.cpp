#include "engine/checkers/study/positional_reason.hpp"

#include <algorithm>
#include <optional>

#include "engine/checkers/study/gain.hpp"
#include "engine/core/translation.hpp"
#include "engine/draughts/moves.hpp"

namespace parlor::checkers {
namespace {

/// The first position in which the first mover is to move again, after at least `plies` of the
/// line, and nobody can capture.
std::optional<Position> quiet_position(Position position, std::span<const Route> line,
                                       std::size_t plies) {
    for (std::size_t ply = 1; ply <= line.size(); ++ply) {
        position = position.after(line[ply - 1]);
        if (ply >= plies && ply % 2 == 0 && !can_capture(position) &&
            jumpers(position, other(position.mover)).empty()) {
            return position;
        }
    }
    return std::nullopt;
}

std::ptrdiff_t safe_move_count(const Position& position) {
    return std::ranges::count_if(legal_routes(position), [&](const Route& route) {
        return !can_capture(position.after(route));
    });
}

/// The squares on which the side that is not to move is crowned along the line.
SquareSet enemy_crownings(Position position, std::span<const Route> line) {
    const Side enemy = other(position.mover);
    SquareSet squares{};
    for (const Route& route : line) {
        if (position.mover == enemy && position.crowns(route)) {
            squares |= SquareSet{route.to};
        }
        position = position.after(route);
    }
    return squares;
}

}  // namespace

std::string man_trapped(const ComparedLines& lines) {
    constexpr std::size_t least_plies = 3;
    const Side enemy = other(lines.position.mover);
    const Square square = lines.played.front().to;
    const auto loss = gain_along(lines.position, lines.played, enemy);
    if (!loss || loss->given > 0 || loss->start < least_plies ||
        lines.position.after(lines.played.front()).kings.contains(square) ||
        !lines.played[loss->start].captured.contains(square) ||
        std::ranges::count(lines.played.first(loss->start), square, &Route::from) > 0 ||
        gain_along(lines.position, lines.best, enemy)) {
        return {};
    }
    return tr("This leaves the man on {square} trapped, and {side} wins it.",
              {{"square", lines.position.rules().square_name(square)}, {"side", label_of(enemy)}});
}

std::string back_row_given_up(const ComparedLines& lines) {
    const Square left = lines.played.front().from;
    if (lines.position.kings.contains(left) ||
        !enemy_crownings(lines.position, lines.played).contains(left) ||
        !enemy_crownings(lines.position, lines.best).empty()) {
        return {};
    }
    return tr("This gives up the back row, and {side} is crowned on {square}.",
              {{"square", lines.position.rules().square_name(left)},
               {"side", label_of(other(lines.position.mover))}});
}

std::optional<std::size_t> plies_to_crown(Position position, std::span<const Route> line,
                                          Side side) {
    for (std::size_t ply = 0; ply < line.size(); ++ply) {
        if (position.mover == side && position.crowns(line[ply])) {
            return ply + 1;
        }
        position = position.after(line[ply]);
    }
    return std::nullopt;
}

std::string king_allowed(const ComparedLines& lines) {
    constexpr std::size_t soon = 10;
    constexpr std::size_t late = 17;
    const Side enemy = other(lines.position.mover);
    if (plies_to_crown(lines.position, lines.played, enemy).value_or(late) <= soon &&
        plies_to_crown(lines.position, lines.best, enemy).value_or(late) >= late) {
        return tr("This lets {side} through to a king.", {{"side", label_of(enemy)}});
    }
    return {};
}

std::string men_cramped(const ComparedLines& lines) {
    constexpr std::ptrdiff_t ample = 4;
    for (const std::size_t plies : {2U, 4U, 6U, 8U}) {
        const auto played = quiet_position(lines.position, lines.played, plies);
        const auto best = quiet_position(lines.position, lines.best, plies);
        if (played && best && safe_move_count(*played) <= 1 && safe_move_count(*best) >= ample) {
            return tr("This cramps {side}, who soon runs short of moves that do not offer a piece.",
                      {{"side", label_of(lines.position.mover)}});
        }
    }
    return {};
}

bool mover_has_opposition(const Position& position) {
    int on_own_system = 0;
    for (const Square square : position.black | position.white) {
        on_own_system += position.geometry().rows_advanced(position.mover, square) % 2 == 0 ? 1 : 0;
    }
    return on_own_system % 2 == 1;
}

std::string opposition_lost(const ComparedLines& lines) {
    constexpr int most_pieces = 6;
    constexpr std::size_t plies = 4;
    const auto is_even_ending = [](const std::optional<Position>& position) {
        return position && position->black.size() == position->white.size() &&
               position->piece_count() <= most_pieces;
    };
    const auto played = quiet_position(lines.position, lines.played, plies);
    const auto best = quiet_position(lines.position, lines.best, plies);
    if (lines.position.rules().kings_fly || !is_even_ending(played) || !is_even_ending(best) ||
        mover_has_opposition(played.value()) || !mover_has_opposition(best.value())) {
        return {};
    }
    return tr("This leaves {side} with the opposition in the ending.",
              {{"side", label_of(other(lines.position.mover))}});
}

}  // namespace parlor::checkers
