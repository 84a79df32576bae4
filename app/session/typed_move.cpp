#include "app/session/typed_move.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app {
namespace {

constexpr std::string_view signs_between_squares = "-x:";

bool has_signs(std::string_view text) {
    return text.find_first_of(signs_between_squares) != std::string_view::npos;
}

/// With a hyphen for every sign, or with no signs at all.
std::string with_signs_as(std::string_view sign, std::string_view text) {
    std::string result;
    for (const char& c : text) {
        result += has_signs({&c, 1}) ? sign : std::string_view{&c, 1};
    }
    return result;
}

/// Every way to cut `text` into squares of one or two characters, the longest squares first.
std::vector<std::string> cuts_into_squares(std::string_view text) {
    std::vector<std::string> cuts;
    for (std::size_t length = std::min<std::size_t>(2, text.size()); length > 0; --length) {
        const std::string first{text.substr(0, length)};
        if (length == text.size()) {
            cuts.push_back(first);
        }
        for (const std::string& rest : cuts_into_squares(text.substr(length))) {
            cuts.emplace_back(first).append("-").append(rest);
        }
    }
    return cuts;
}

/// The ways in which the game might have written what was typed.
std::vector<std::string> spellings_of_typed(std::string_view text) {
    // The number of cuts grows quickly, and a longer capture can be named by its ends.
    constexpr std::size_t longest_without_signs = 10;
    return has_signs(text) || text.size() > longest_without_signs ? std::vector{std::string{text}}
                                                                  : cuts_into_squares(text);
}

struct TypedReadings {
    std::vector<Move> moves{};
    /// Why the first spelling that is no move is none.
    std::string refusal{};
};

TypedReadings readings_of_typed(const State& state, std::string_view text) {
    TypedReadings found;
    for (const std::string& spelling : spellings_of_typed(text)) {
        try {
            if (const Move move = state.read_move(spelling);
                std::ranges::count(found.moves, move) == 0) {
                found.moves.push_back(move);
            }
        } catch (const InputError& error) {
            found.refusal = found.refusal.empty() ? error.what() : found.refusal;
        }
    }
    return found;
}

}  // namespace

Move read_typed_move(const State& state, std::string_view text) {
    const TypedReadings found = readings_of_typed(state, text);
    if (found.moves.size() == 1) {
        return found.moves.front();
    }
    if (found.moves.empty() && (has_signs(text) || text.size() == 4)) {
        throw InputError{found.refusal};
    }
    throw InputError{tr("{text} does not name one move; put a hyphen between the squares",
                        {{"text", in_quotes(text)}})};
}

std::optional<Move> finished_typed_move(const State& state, std::string_view text) {
    // Two digits are more likely to be a first square than a whole move.
    if (text.size() < 3) {
        return std::nullopt;
    }
    const std::vector<Move> named = readings_of_typed(state, text).moves;
    const std::string_view sign = has_signs(text) ? "-" : "";
    const auto is_another_with_this_start = [&](Move move) {
        return move != named.front() &&
               with_signs_as(sign, state.move_text(move)).starts_with(with_signs_as(sign, text));
    };
    if (named.size() != 1 || std::ranges::any_of(state.legal_moves(), is_another_with_this_start)) {
        return std::nullopt;
    }
    return named.front();
}

}  // namespace parlor::app
