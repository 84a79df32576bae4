#include "app/session/opening_summary.hpp"

#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

/// A ballot is known by its moves, or else by the position that they lead to.
std::optional<std::size_t> ballot_number(const Match& match) {
    const Game& game = match.game();
    const Options options = match.state().options();
    const StatePtr start =
        game.start(resolve_options(game.info().options, options, Frontend::Screen));
    std::optional<std::size_t> transposed;
    std::size_t number = 0;
    for (const Opening& opening : game.openings_under(options)) {
        ++number;
        Match ballot{game, start};
        bool has_same_moves = true;
        for (const std::string_view move : words(opening.moves)) {
            const std::size_t ply = ballot.ply();
            ballot.play(move);
            has_same_moves =
                has_same_moves && ply < match.ply() && match.move_at(ply) == ballot.move_at(ply);
        }
        if (ballot.ply() <= match.ply() &&
            match.state_at(ballot.ply())->text() == ballot.state().text()) {
            if (has_same_moves) {
                return number;
            }
            transposed = transposed.value_or(number);
        }
    }
    return transposed;
}

/// The book knows what follows some mistakes, but whoever makes one has left it.
std::optional<std::size_t> first_ply_out_of(const OpeningBook& book, const Match& match) {
    if (book.moves(*match.state_at(0)).empty()) {
        return std::nullopt;
    }
    for (std::size_t ply = 0; ply < match.length(); ++ply) {
        if (!book.is_sound(*match.state_at(ply), match.move_at(ply))) {
            return ply;
        }
    }
    return std::nullopt;
}

}  // namespace

OpeningSummary summarize_opening(const Match& match) {
    const OpeningBook* const book = match.game().opening_book_under(match.state().options());
    if (book == nullptr) {
        return {};
    }
    OpeningSummary summary{.ballot = ballot_number(match),
                           .book_moves = book->moves(match.state()),
                           .plies_in_book = first_ply_out_of(*book, match)};
    for (std::size_t ply = match.ply() + 1; ply > 0 && summary.name.empty(); --ply) {
        summary.name = book->name(*match.state_at(ply - 1));
    }
    return summary;
}

}  // namespace parlor::app
