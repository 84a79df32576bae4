#include "app/hub/draughts/hub_game.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "engine/checkers/computer_player.hpp"
#include "engine/checkers/game.hpp"
#include "engine/checkers/score.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/draughts/position_text.hpp"
#include "engine/draughts/state.hpp"

namespace parlor::app {
namespace {

constexpr checkers::Variant hub_variant{checkers::rule_set_named("international").value()};

Match hub_match_at(const checkers::Position& position) {
    return {checkers::game(), std::make_shared<checkers::CheckersState>(position)};
}

checkers::Position read_hub_position(std::string_view text) {
    const int squares = hub_variant.rules().geometry.square_count();
    if (std::ssize(text) != 1 + squares) {
        throw InputError{tr("a position has {wanted} letters, but this one has {found}",
                            {{"wanted", 1 + squares}, {"found", text.size()}})};
    }
    if (text[0] != 'W' && text[0] != 'B') {
        throw InputError{tr("a position begins with W or B for the side to move, not {text}",
                            {{"text", in_quotes(text.substr(0, 1))}})};
    }
    checkers::Position position{
        .mover = text[0] == 'W' ? checkers::Side::White : checkers::Side::Black,
        .variant = hub_variant};
    for (int number = 1; number <= squares; ++number) {
        const std::string_view letter = text.substr(static_cast<std::size_t>(number), 1);
        const checkers::SquareSet square{hub_variant.rules().square_numbered(number)};
        if (letter == "w" || letter == "W") {
            position.white |= square;
        } else if (letter == "b" || letter == "B") {
            position.black |= square;
        } else if (letter != "e") {
            throw InputError{tr("square {number} must be w, b, W, B or e, not {text}",
                                {{"number", number}, {"text", in_quotes(letter)}})};
        }
        if (letter == "W" || letter == "B") {
            position.kings |= square;
        }
    }
    // The reader of FEN refuses what cannot be played, such as too many pieces.
    return checkers::read_position_under(hub_variant, checkers::to_fen(position));
}

/// The start, the end, and then the squares that are taken in the order of their numbers.
std::vector<std::int64_t> hub_squares_of(Move move) {
    const checkers::Route route = checkers::to_route(move);
    const checkers::Rules& rules = hub_variant.rules();
    std::vector<std::int64_t> numbers{rules.number_of(route.from), rules.number_of(route.to)};
    for (const checkers::Square square : route.captured) {
        numbers.push_back(rules.number_of(square));
    }
    std::sort(numbers.begin() + 2, numbers.end());
    return numbers;
}

Move read_hub_move(const State& state, std::string_view text) {
    std::vector<std::int64_t> numbers;
    for (const std::string_view word : words(text, "-x")) {
        numbers.push_back(to_integer(word).value_or(0));
    }
    if (numbers.size() > 2) {
        std::sort(numbers.begin() + 2, numbers.end());
    }
    std::vector<std::string> legal;
    for (const Move move : state.legal_moves()) {
        if (hub_squares_of(move) == numbers) {
            return move;
        }
        legal.push_back(hub_move_text(move));
    }
    throw InputError{legal.empty()
                         ? tr("{move} comes after the end of the game", {{"move", in_quotes(text)}})
                         : tr("{move} is not legal; the choice there is {moves}",
                              {{"move", in_quotes(text)}, {"moves", one_of(legal)}})};
}

}  // namespace

Match hub_start() {
    return hub_match_at(checkers::Position::initial_under(hub_variant));
}

Match read_hub_match(std::string_view position, std::string_view moves) {
    Match match = hub_match_at(read_hub_position(position));
    int number = 0;
    for (const std::string_view move : words(moves)) {
        ++number;
        try {
            match.play(read_hub_move(match.state(), move));
        } catch (const InputError& error) {
            throw InputError{
                tr("move {number}: {cause}", {{"number", number}, {"cause", error.what()}})};
        }
        if (match.outcome() || match.reversible_plies() == 0) {
            match = hub_match_at(checkers::position_of(match.state()));
        }
    }
    return match;
}

std::string hub_move_text(Move move) {
    const std::vector<std::int64_t> numbers = hub_squares_of(move);
    return fmt::format("{}", fmt::join(numbers, numbers.size() > 2 ? "x" : "-"));
}

std::string hub_score_text(int score) {
    constexpr int hub_win = 10'000;
    // Clients take anything above 90 men for a win at a known distance.
    constexpr int win_at_unknown_distance = 8'000;
    int size = std::min(std::abs(score), win_at_unknown_distance);
    if (checkers::is_decisive(score)) {
        size = hub_win - (checkers::win_score - std::abs(score));
    }
    return fmt::format("{:.2f}",
                       static_cast<double>(score < 0 ? -size : size) / checkers::man_value);
}

std::unique_ptr<Player> make_hub_searcher(int megabytes) {
    return checkers::ComputerPlayer::with_memory(megabytes);
}

}  // namespace parlor::app
