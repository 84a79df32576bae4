#include "engine/checkers/study/shot_miner.hpp"

#include "engine/checkers/computer_player.hpp"
#include "engine/checkers/game.hpp"
#include "engine/checkers/study/gain.hpp"
#include "engine/checkers/study/openings.hpp"
#include "engine/checkers/study/study_search.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "engine/draughts/move_text.hpp"
#include "engine/draughts/position_text.hpp"
#include "engine/draughts/state.hpp"

namespace parlor::checkers {
namespace {

/// A clear man up, and the most that any other move may keep.
constexpr int winning_score = 110;
constexpr int level_score = 35;
/// A quick search sees too little of the play after a shot to be sure of the whole man.
constexpr int promising_score = 85;

constexpr std::uint64_t quick_nodes = 1'500;
constexpr std::uint64_t solution_nodes = 8'000;
constexpr std::uint64_t confirming_nodes = 1'200'000;

int piece_lead(const Position& position, Side side) {
    return position.pieces(side).size() - position.pieces(other(side)).size();
}

bool others_fail(StudySearch& study_search, const Position& position, const Route& key) {
    const RouteList others = without(legal_routes(position), key);
    return study_search.best_of({position}, others).score <= level_score;
}

std::string moral_of(const Gain& gain, Side side) {
    const auto taken = static_cast<std::uint64_t>(gain.taken);
    const MessageArguments places{{"side", label_of(side)},
                                  {"given", count_label(gain.given)},
                                  {"taken", count_label(gain.taken)}};
    if (gain.given > 0) {
        return tr("{side} gives {given} and takes {taken}.", places);
    }
    return gain.kings_taken == 0
               ? tr_plural("{side} wins a man for nothing.", "{side} wins {taken} men for nothing.",
                           taken, places)
               : tr_plural("{side} wins a king for nothing.",
                           "{side} wins {taken} pieces for nothing.", taken, places);
}

/// By how many moves the solver must see ahead: two, three, four, or more. Having to give
/// several pieces first counts as one move more.
Difficulty difficulty_of(const Gain& gain) {
    const std::size_t foresight = (gain.end + 1) / 2 + (gain.given > 1 ? 1 : 0);
    return static_cast<Difficulty>(std::min(foresight - 2, difficulty_names.size() - 1));
}

/// Whether the reply must be a capture, or an answer to the threat of one.
bool is_forcing(const Position& position, const Route& route) {
    const Position next = position.after(route);
    return must_capture(next) || !jumpers(next, position.mover).empty();
}

/// Otherwise the defender would seem to give a piece away for no reason.
bool forces_every_reply(Position position, std::span<const Route> solution) {
    for (std::size_t ply = 0; ply + 1 < solution.size(); ++ply) {
        if (ply % 2 == 0 && !is_forcing(position, solution[ply])) {
            return false;
        }
        position = position.after(solution[ply]);
    }
    return true;
}

/// A forcing step that seems to win, in a position where that is neither easy nor needless.
std::optional<Route> key_move(StudySearch& quick_search, const Position& position) {
    constexpr std::size_t fewest_choices = 4;
    const RouteList routes = legal_routes(position);
    if (must_capture(position) || routes.size() < fewest_choices ||
        piece_lead(position, position.mover) > 0) {
        return std::nullopt;
    }
    RouteList forcing;
    for (const Route& route : routes) {
        if (is_forcing(position, route)) {
            forcing.push_back(route);
        }
    }
    if (forcing.empty()) {
        return std::nullopt;
    }
    const Decision best = quick_search.best_of({position}, forcing);
    const Route key = to_route(best.move);
    const bool is_unique =
        best.score >= promising_score && others_fail(quick_search, position, key);
    return is_unique ? std::optional{key} : std::nullopt;
}

std::optional<Puzzle> puzzle_from(const Position& position, const Route& key) {
    constexpr std::size_t longest_solution = 15;
    const Side side = position.mover;
    const std::vector<Route> line =
        StudySearch{solution_nodes}.play_out(position, {key}, longest_solution + 3);
    const auto gain = gain_along(position, line, side);
    if (!gain || gain->end > longest_solution || piece_lead(position, side) + gain->net() <= 0 ||
        !forces_every_reply(position, std::span{line}.first(gain->end))) {
        return std::nullopt;
    }
    std::string solution;
    Position reached = position;
    for (const Route& route : std::span{line}.first(gain->end)) {
        solution += (solution.empty() ? "" : " ") + route_text(reached, route);
        reached = reached.after(route);
    }
    return Puzzle{to_fen(position), solution, difficulty_of(*gain),
                  in_english([&] { return moral_of(*gain, side); })};
}

/// A ballot where the rules have them, and otherwise as many random moves.
Match after_an_opening(Variant variant, Random& random) {
    Match match{game(), game().start(variant.options())};
    if (!variant.is_standard_english()) {
        while (match.ply() < 3) {
            match.play(random.pick(match.state().legal_moves()));
        }
        return match;
    }
    const Opening opening = random.pick(ballots());
    for (const std::string_view move : words(opening.moves)) {
        match.play(move);
    }
    return match;
}

}  // namespace

// The computer seldom walks into a shot, so every move that it might have made is tried as well.
std::vector<Puzzle> ShotMiner::prospect(std::uint64_t seed) const {
    const auto longest_game =
        5 * static_cast<std::size_t>(variant_.rules().geometry.pieces_a_side()) + 10;
    constexpr Limits playing{.level = 6, .use_book = false, .use_tables = false};
    Random random{seed};
    Match match = after_an_opening(variant_, random);
    ComputerPlayer player;
    StudySearch quick_search{quick_nodes};
    std::vector<Puzzle> found;

    while (match.ply() < longest_game && !match.outcome()) {
        const Position position = position_of(match.state());
        for (const Route& slip : legal_routes(position)) {
            const Position next = position.after(slip);
            const auto key = key_move(quick_search, next);
            if (const auto puzzle = key ? puzzle_from(next, *key) : std::nullopt) {
                found.push_back(*puzzle);
            }
        }
        const Decision decision = player.choose(match, {playing, random.next()});
        if (std::abs(decision.score) >= winning_score) {
            break;
        }
        match.play(decision.move);
    }
    return found;
}

std::string ShotMiner::moral_text(const Puzzle& puzzle) const {
    const Position start = read_position_under(variant_, puzzle.position);
    std::vector<Route> line;
    Position position = start;
    for (const std::string_view move : words(puzzle.solution)) {
        position = position.after(line.emplace_back(read_route(position, move)));
    }
    const std::optional<Gain> gain = gain_at_end_of(start, line, start.mover);
    return gain ? moral_of(*gain, start.mover) : puzzle.moral;
}

bool ShotMiner::confirms(const Puzzle& puzzle) const {
    const Position start = read_position_under(variant_, puzzle.position);
    const std::vector<std::string_view> moves = words(puzzle.solution);
    const Route key = read_route(start, moves.at(0));
    Position end = start;
    for (const std::string_view move : moves) {
        end = end.after(read_route(end, move));
    }
    // Most failures show early, so a shorter search goes first.
    for (const std::uint64_t nodes : {confirming_nodes / 12, confirming_nodes}) {
        StudySearch study_search{nodes};
        if (!others_fail(study_search, start, key) ||
            study_search.judge({start}, key).score < winning_score) {
            return false;
        }
    }
    if (legal_routes(end).empty()) {
        return end.mover != start.mover;
    }
    const int score = StudySearch{confirming_nodes / 6}.best({end}).score;
    return (end.mover == start.mover ? score : -score) >= winning_score;
}

}  // namespace parlor::checkers
