#include "app/tools/arena/openings.hpp"

#include <algorithm>
#include <set>

#include "engine/core/encoding.hpp"
#include "engine/core/error.hpp"
#include "engine/core/notation.hpp"
#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "engine/core/text_file.hpp"

namespace parlor::app {
namespace {

Match after_random_moves(Match match, int plies, Random& random) {
    for (; plies > 0 && !match.outcome(); --plies) {
        match.play(match.state().nth_move(random.below(match.state().move_count())));
    }
    return match;
}

std::string decoded_plain_text(std::string_view bytes, std::string_view file_name,
                               std::string_view encoding) {
    try {
        return plain_text(decode(std::string{bytes}, encoding).text);
    } catch (const InputError& error) {
        throw InputError{tr("{file}: {cause}", {{"file", file_name}, {"cause", error.what()}})};
    }
}

/// A line's words, without move numbers, the commas between moves, or a closing star.
std::vector<std::string_view> moves_in(std::string_view line) {
    std::vector<std::string_view> moves;
    for (std::string_view word : words(line, ";")) {
        const auto after_digits = word.find_first_not_of("0123456789");
        const std::string_view rest = word.substr(std::min(after_digits, word.size()));
        if (rest.starts_with('.') || rest.starts_with(')') || rest == ":") {
            word = rest.substr(std::min(rest.find_first_not_of(".):"), rest.size()));
        }
        word = word.substr(0, word.find_last_not_of(",.!?*") + 1);
        if (!word.empty()) {
            moves.push_back(word);
        }
    }
    return moves;
}

Match read_opening(Match match, const std::vector<std::string_view>& moves) {
    for (const std::string_view move : moves) {
        match.play(move);
    }
    if (match.outcome()) {
        throw InputError{tr("this opening ends the game")};
    }
    return match;
}

bool has_tags(std::string_view text) {
    return std::ranges::any_of(
        split(text, '\n'), [](std::string_view line) { return trimmed(line).starts_with('['); });
}

/// The value of the option "rules", or nothing for a game that lacks it.
std::string rules_at(const Game& game, const State& state) {
    return resolve_options(game.info().options, state.options(), Frontend::Protocol)["rules"];
}

/// The main line, played again under all the match's options, of which a file names only the rules.
Match opening_written_in(const Transcript& transcript, const Match& start) {
    const Game& game = start.game();
    const std::string found = rules_at(game, *transcript.start);
    if (const std::string wanted = rules_at(game, start.state()); found != wanted) {
        throw InputError{tr("its rules are {found}, but those of the match are {wanted}",
                            {{"found", found}, {"wanted", wanted}})};
    }
    const Match written = transcript.match_at(MoveTree::root);
    std::vector<std::string> moves;
    moves.reserve(written.length());
    for (std::size_t ply = 0; ply < written.length(); ++ply) {
        moves.push_back(written.state_at(ply)->move_text(written.move_at(ply)));
    }
    const Options options =
        resolve_options(game.info().options, start.state().options(), Frontend::Protocol);
    const bool is_set_up = transcript.start->text() != game.start(options)->text();
    if (is_set_up && start.state().text() != game.start(options)->text()) {
        throw InputError{tr("it has a position of its own, so --position cannot be given too")};
    }
    return read_opening(
        is_set_up ? Match{game, game.read_position(transcript.start->text(), options)} : start,
        {moves.begin(), moves.end()});
}

std::vector<Match> openings_in_notation(const Match& start, std::string text,
                                        std::string_view file_name) {
    std::shared_ptr<const Collection> games;
    try {
        games = start.game().notation()->read_under(
            {.named = rules_at(start.game(), start.state())}, std::move(text), {}, {});
    } catch (const InputError& error) {
        throw InputError{tr("{file}: {cause}", {{"file", file_name}, {"cause", error.what()}})};
    }
    std::vector<Match> openings;
    for (std::size_t game = 0; game < games->size(); ++game) {
        if (const ParseError* const fault = games->summary(game).fault) {
            throw InputError{
                tr("{file}:{line}: {cause}",
                   {{"file", file_name}, {"line", fault->line}, {"cause", fault->cause}})};
        }
        try {
            openings.push_back(opening_written_in(games->transcript(game), start));
        } catch (const InputError& error) {
            throw InputError{
                tr("{file}, game {number}: {cause}",
                   {{"file", file_name}, {"number", game + 1}, {"cause", error.what()}})};
        }
    }
    return openings;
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

std::vector<Match> read_openings(const Match& start, std::string_view bytes,
                                 std::string_view file_name, std::string_view encoding) {
    const std::string plain = decoded_plain_text(bytes, file_name, encoding);
    if (start.game().notation() != nullptr && has_tags(plain)) {
        return openings_in_notation(start, plain, file_name);
    }
    std::vector<Match> openings;
    int line_number = 0;
    for (const std::string_view line : split(plain, '\n')) {
        ++line_number;
        const auto moves = moves_in(line.substr(0, line.find('#')));
        try {
            if (!moves.empty()) {
                openings.push_back(read_opening(start, moves));
            }
        } catch (const InputError& error) {
            throw InputError{
                tr("{file}:{line}: {cause}",
                   {{"file", file_name}, {"line", line_number}, {"cause", error.what()}})};
        }
    }
    if (openings.empty()) {
        throw InputError{tr("{file} holds no openings", {{"file", file_name}})};
    }
    return openings;
}

}  // namespace parlor::app
