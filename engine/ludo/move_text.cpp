#include "engine/ludo/move_text.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::ludo {
namespace {

/// The number in "p2", "P 2" or "2", where `letter` is 'p'.
std::optional<std::int64_t> number_after(char letter, std::string_view text) {
    const std::string word = lowercase(trimmed(text));
    return to_integer(trimmed(std::string_view{word}.substr(word.starts_with(letter) ? 1 : 0)));
}

}  // namespace

std::string to_text(Move move) {
    return is_roll(move) ? fmt::format("d{}", die_of(move)) : fmt::format("p{}", piece_of(move));
}

Move read_move(const Position& position, std::string_view text) {
    if (position.is_over()) {
        throw InputError{tr("the game is over")};
    }
    const std::string mover = label_of(position.mover);
    if (position.must_roll()) {
        const auto die = number_after('d', text);
        if (!die || *die < 1 || *die > six) {
            throw InputError{tr("{side} must roll: the move is d1 to d6, not {text}",
                                {{"side", mover}, {"text", in_quotes(text)}})};
        }
        return roll_move(static_cast<int>(*die));
    }
    const auto number = number_after('p', text);
    if (!number || *number < 0 || *number >= static_cast<int>(pieces_each)) {
        throw InputError{tr("{side} has rolled a {die} and must move a piece: p0 to p3, not {text}",
                            {{"side", mover}, {"die", position.die}, {"text", in_quotes(text)}})};
    }
    const auto piece = static_cast<std::size_t>(*number);
    if (!position.can_move(piece, position.die)) {
        constexpr std::array refusals{tr_later("piece {piece} needs a six to leave home"),
                                      tr_later("piece {piece} is already in the goal"),
                                      tr_later("piece {piece} would overshoot the goal"),
                                      tr_later("piece {piece} is blocked by a pair")};
        throw InputError{tr(refusals.at(static_cast<std::size_t>(obstacle_to(position, piece))),
                            {{"piece", piece}})};
    }
    return piece_move(piece);
}

Obstacle obstacle_to(const Position& position, std::size_t piece) {
    const int place = position.pieces[position.mover][piece];
    if (place == home) {
        return position.die == six ? Obstacle::Blocked : Obstacle::NeedsSix;
    }
    if (place == position.rules().goal) {
        return Obstacle::InGoal;
    }
    return place + position.die > position.rules().goal ? Obstacle::Overshoots : Obstacle::Blocked;
}

std::string why_immovable(const Position& position, std::size_t piece) {
    constexpr std::array reasons{"needs a six to leave home", "is already in the goal",
                                 "would overshoot the goal", "is blocked by a pair"};
    return reasons.at(static_cast<std::size_t>(obstacle_to(position, piece)));
}

}  // namespace parlor::ludo
