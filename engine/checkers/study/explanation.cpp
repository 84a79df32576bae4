#include "engine/checkers/study/explanation.hpp"

#include <fmt/format.h>

#include "engine/checkers/move_text.hpp"
#include "engine/checkers/study/gain.hpp"
#include "engine/checkers/study/study_search.hpp"

namespace parlor::checkers {
namespace {

/// A position with the play that follows the move that was made, and the move that was best.
struct Continuations {
    Position position;
    std::vector<Route> played;
    std::vector<Route> best;
};

/// Lines are followed further than they are told, to see that a gain lasts.
constexpr std::size_t plies_followed = 16;
constexpr std::size_t plies_told = 10;

/// The near half of the search's own line, which it looked at most deeply, and then the best play.
std::vector<Route> play_after(const Position& position, const Decision& decision,
                              const std::stop_token& stop) {
    constexpr std::uint64_t nodes_per_move = 10'000;
    std::vector<Route> line{to_route(decision.move)};
    while (line.size() < std::min(decision.line.size() / 2, plies_told)) {
        line.push_back(to_route(decision.line[line.size()]));
    }
    return StudySearch{nodes_per_move, stop}.play_out(position, line, plies_followed);
}

/// What `side` gains along `line`, if that comes soon and is not matched along `otherwise`.
std::optional<Gain> gain_only_along(const Position& position, std::span<const Route> line,
                                    std::span<const Route> otherwise, Side side) {
    const auto gain = gain_along(position, line, side);
    const auto anyway = gain_along(position, otherwise, side);
    if (!gain || gain->end > plies_told) {
        return std::nullopt;
    }
    const bool comes_anyway = anyway && anyway->net() >= gain->net() &&
                              anyway->end <= gain->end + plies_followed - plies_told;
    return comes_anyway ? std::nullopt : gain;
}

std::string pieces_lost(const Continuations& lines) {
    const Side enemy = other(lines.position.mover);
    const auto loss = gain_only_along(lines.position, lines.played, lines.best, enemy);
    if (!loss) {
        return {};
    }
    if (loss->start == 0) {
        return fmt::format("This takes {} but loses {}.", count_word(loss->given),
                           count_word(loss->taken));
    }
    if (loss->given > 0) {
        const bool enemy_gives_first = loss->start % 2 == 0;
        return enemy_gives_first ? fmt::format("This lets {} give {} and take {}.", name_of(enemy),
                                               count_word(loss->given), count_word(loss->taken))
                                 : fmt::format("This loses {} for {}.", pieces_taken(*loss),
                                               count_word(loss->given));
    }
    if (loss->start == 1) {
        return fmt::format("This loses {} for nothing.", pieces_taken(*loss));
    }
    return fmt::format("This lets {} win {}, starting with {}.", name_of(enemy),
                       pieces_taken(*loss), to_text(lines.played[1]));
}

std::string pieces_missed(const Continuations& lines) {
    const auto gain =
        gain_only_along(lines.position, lines.best, lines.played, lines.position.mover);
    if (!gain) {
        return {};
    }
    const std::string move = to_text(lines.best.front());
    if (gain->given > 0 && gain->start == 1) {
        return fmt::format("This misses a shot: {} gives {} and takes {}.", move,
                           count_word(gain->given), count_word(gain->taken));
    }
    if (gain->given > 0) {
        return fmt::format("This misses {}, which wins {} for {}.", move, pieces_taken(*gain),
                           count_word(gain->given));
    }
    return fmt::format("This misses {}, which wins {}.", move, pieces_taken(*gain));
}

/// How many moves of `line` it takes `side` to crown a man; more than the line has if it does not.
std::size_t plies_to_crown(Position position, std::span<const Route> line, Side side) {
    for (std::size_t ply = 0; ply < line.size(); ++ply) {
        if (position.mover == side && position.crowns(line[ply])) {
            return ply + 1;
        }
        position = position.after(line[ply]);
    }
    return plies_followed + 1;
}

std::string king_allowed(const Continuations& lines) {
    const Side enemy = other(lines.position.mover);
    if (plies_to_crown(lines.position, lines.played, enemy) <= plies_told &&
        plies_to_crown(lines.position, lines.best, enemy) > plies_followed) {
        return fmt::format("This lets {} through to a king.", name_of(enemy));
    }
    return {};
}

}  // namespace

std::string explain_mistake(const Position& position, const Decision& played, const Decision& best,
                            const std::stop_token& stop) {
    if (is_decisive(played.score) && played.score < 0) {
        const int moves = (win_score + played.score) / 2;
        return fmt::format("This walks into a forced loss: {} wins {}.",
                           name_of(other(position.mover)),
                           moves == 1 ? "at once" : fmt::format("within {} moves", moves));
    }
    if (is_decisive(best.score) && best.score > 0) {
        return fmt::format("This misses a forced win, starting with {}.",
                           to_text(to_route(best.move)));
    }
    const Continuations lines{position, play_after(position, played, stop),
                              play_after(position, best, stop)};
    // If the deeper search sees less than this at stake, a piece that changes hands is paid for.
    constexpr int least_material_drop = 2 * man_value / 5;
    if (best.score - played.score >= least_material_drop) {
        for (const auto describe : {pieces_lost, pieces_missed}) {
            if (std::string sentence = describe(lines); !sentence.empty()) {
                return sentence;
            }
        }
    }
    return king_allowed(lines);
}

}  // namespace parlor::checkers
