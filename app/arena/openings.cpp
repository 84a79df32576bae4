#include "app/arena/openings.hpp"

#include <algorithm>
#include <set>

#include "engine/core/encoding.hpp"
#include "engine/core/error.hpp"
#include "engine/core/random.hpp"
#include "engine/core/text.hpp"

namespace parlor {
namespace {

Match after_random_moves(Match match, int plies, Random& random) {
    for (; plies > 0 && !match.outcome(); --plies) {
        match.play(match.state().nth_move(random.below(match.state().move_count())));
    }
    return match;
}

std::string as_typed(std::string_view bytes, std::string_view file_name) {
    try {
        return plain_text(decode_text(std::string{bytes}));
    } catch (const InputError& error) {
        throw InputError{"{}: {}", file_name, error.what()};
    }
}

Match read_opening(Match match, const std::vector<std::string_view>& moves) {
    for (const std::string_view move : moves) {
        match.play(move);
    }
    if (match.outcome()) {
        throw InputError{"this opening ends the game"};
    }
    return match;
}

}  // namespace

int usual_opening_plies(const Match& start) {
    constexpr int most = 4;
    constexpr int samples = 16;
    // An opening takes at most a quarter of a random game.
    constexpr int share = 4;
    Random random{0};
    std::size_t total = 0;
    for (int sample = 0; sample < samples; ++sample) {
        total += after_random_moves(start, 2 * most * share, random).ply();
    }
    return std::clamp(static_cast<int>(total) / samples / share, 1, most);
}

std::vector<Match> random_openings(const Match& start, std::size_t count, int plies,
                                   std::uint64_t seed) {
    constexpr int failures_per_length = 200;
    const int longest = 2 * plies;
    Random random{seed};
    std::vector<Match> openings;
    std::set<std::string> reached;
    for (int failures = 0; openings.size() < count && plies <= longest;) {
        Match opening = after_random_moves(start, plies, random);
        if (!opening.outcome() && reached.insert(opening.state().text()).second) {
            openings.push_back(std::move(opening));
            failures = 0;
        } else if (++failures == failures_per_length) {
            failures = 0;
            ++plies;
        }
    }
    if (openings.empty()) {
        openings.push_back(start);
    }
    return openings;
}

std::vector<Match> read_openings(const Match& start, std::string_view text,
                                 std::string_view file_name) {
    const std::string plain = as_typed(text, file_name);
    std::vector<Match> openings;
    int line_number = 0;
    for (const std::string_view line : split(plain, '\n')) {
        ++line_number;
        const auto moves = words(line.substr(0, line.find('#')));
        try {
            if (!moves.empty()) {
                openings.push_back(read_opening(start, moves));
            }
        } catch (const InputError& error) {
            throw InputError{"{}:{}: {}", file_name, line_number, error.what()};
        }
    }
    if (openings.empty()) {
        throw InputError{"{} holds no openings", file_name};
    }
    return openings;
}

}  // namespace parlor
