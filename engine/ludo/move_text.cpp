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
        throw InputError{position.pieces[position.mover][piece] == home
                             ? tr("piece {piece} needs a six to leave home", {{"piece", piece}})
                             : tr("piece {piece} is already in the goal", {{"piece", piece}})};
    }
    return piece_move(piece);
}

std::string why_immovable(const Position& position, std::size_t piece) {
    return position.pieces[position.mover][piece] == home ? "needs a six to leave home"
                                                          : "is already in the goal";
}

}  // namespace parlor::ludo
