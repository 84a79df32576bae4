#include "engine/checkers/study/explanation.hpp"

#include "engine/checkers/study/distant_reason.hpp"
#include "engine/checkers/study/gain.hpp"
#include "engine/checkers/study/positional_reason.hpp"
#include "engine/checkers/study/study_search.hpp"
#include "engine/core/translation.hpp"
#include "engine/draughts/move_text.hpp"

namespace parlor::checkers {
namespace {

/// Lines are followed further than they are told, to see that a gain lasts.
constexpr std::size_t plies_followed = 16;
constexpr std::size_t plies_told = 10;

/// The first `trusted` moves of the search's own line, and then the best play.
std::vector<Route> play_after(const Position& position, const Decision& decision,
                              std::size_t trusted, std::size_t plies, const std::stop_token& stop) {
    constexpr std::uint64_t nodes_per_move = 10'000;
    std::vector<Route> line{to_route(decision.move)};
    while (line.size() < trusted) {
        line.push_back(to_route(decision.line[line.size()]));
    }
    // A line that shows a verdict of the tables must not let that verdict slip.
    return StudySearch{nodes_per_move, stop, decision.is_known ? tables_in_use() : nullptr}
        .play_out(position, line, plies);
}

/// The search looked most deeply at the near half of its line, unless it saw to the end.
std::vector<Route> near_play_after(const Position& position, const Decision& decision,
                                   const std::stop_token& stop) {
    const std::size_t trusted = is_decisive(decision.score)
                                    ? decision.line.size()
                                    : std::min(decision.line.size() / 2, plies_told);
    return play_after(position, decision, trusted, plies_followed, stop);
}

std::vector<Route> far_play_after(const Position& position, const Decision& decision,
                                  const std::stop_token& stop) {
    constexpr std::size_t plies = 44;
    return play_after(position, decision, decision.line.size() * 3 / 4, plies, stop);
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

std::string pieces_lost(const ComparedLines& lines) {
    const Side enemy = other(lines.position.mover);
    const auto loss = gain_only_along(lines.position, lines.played, lines.best, enemy);
    if (!loss) {
        return {};
    }
    const auto taken = static_cast<std::uint64_t>(loss->taken);
    const MessageArguments places{
        {"given", count_label(loss->given)},
        {"taken", count_label(loss->taken)},
        {"side", label_of(enemy)},
        {"move", route_text(lines.position.after(lines.played[0]), lines.played[1])}};
    if (loss->start == 0) {
        return tr("This takes {given} but loses {taken}.", places);
    }
    const bool enemy_gives_first = loss->given > 0 && loss->start % 2 == 0;
    if (enemy_gives_first) {
        return tr("This lets {side} give {given} and take {taken}.", places);
    }
    if (loss->given > 0) {
        return loss->kings_taken == 0
                   ? tr_plural("This loses a man for {given}.",
                               "This loses {taken} men for {given}.", taken, places)
                   : tr_plural("This loses a king for {given}.",
                               "This loses {taken} pieces for {given}.", taken, places);
    }
    if (loss->start == 1) {
        return loss->kings_taken == 0
                   ? tr_plural("This loses a man for nothing.",
                               "This loses {taken} men for nothing.", taken, places)
                   : tr_plural("This loses a king for nothing.",
                               "This loses {taken} pieces for nothing.", taken, places);
    }
    return loss->kings_taken == 0
               ? tr_plural("This lets {side} win a man, starting with {move}.",
                           "This lets {side} win {taken} men, starting with {move}.", taken, places)
               : tr_plural("This lets {side} win a king, starting with {move}.",
                           "This lets {side} win {taken} pieces, starting with {move}.", taken,
                           places);
}

std::string pieces_missed(const ComparedLines& lines) {
    const auto gain =
        gain_only_along(lines.position, lines.best, lines.played, lines.position.mover);
    if (!gain) {
        return {};
    }
    const auto taken = static_cast<std::uint64_t>(gain->taken);
    const MessageArguments places{{"given", count_label(gain->given)},
                                  {"taken", count_label(gain->taken)},
                                  {"move", route_text(lines.position, lines.best.front())}};
    if (gain->given > 0 && gain->start == 1) {
        return tr("This misses a shot: {move} gives {given} and takes {taken}.", places);
    }
    if (gain->given > 0) {
        return gain->kings_taken == 0
                   ? tr_plural("This misses {move}, which wins a man for {given}.",
                               "This misses {move}, which wins {taken} men for {given}.", taken,
                               places)
                   : tr_plural("This misses {move}, which wins a king for {given}.",
                               "This misses {move}, which wins {taken} pieces for {given}.", taken,
                               places);
    }
    return gain->kings_taken == 0
               ? tr_plural("This misses {move}, which wins a man.",
                           "This misses {move}, which wins {taken} men.", taken, places)
               : tr_plural("This misses {move}, which wins a king.",
                           "This misses {move}, which wins {taken} pieces.", taken, places);
}

std::string known_result_changed(const Decision& played, const Decision& best) {
    if (!played.is_known || !best.is_known) {
        return {};
    }
    if (played.score < 0) {
        return best.score > 0 ? tr("This turns a won ending into a lost one.")
                              : tr("This turns a drawn ending into a lost one.");
    }
    return played.score == 0 && best.score > 0 ? tr("This turns a won ending into a draw.") : "";
}

std::string forced_result(const Position& position, const Decision& played, const Decision& best) {
    if (is_decisive(played.score) && played.score < 0) {
        const int moves = (win_score + played.score) / 2;
        const std::string side = label_of(other(position.mover));
        if (moves == 1) {
            return tr("This walks into a forced loss: {side} wins at once.", {{"side", side}});
        }
        return tr_plural("This walks into a forced loss: {side} wins within {count} move.",
                         "This walks into a forced loss: {side} wins within {count} moves.",
                         static_cast<std::uint64_t>(moves), {{"side", side}});
    }
    if (is_decisive(best.score) && best.score > 0) {
        return tr("This misses a forced win, starting with {move}.",
                  {{"move", route_text(position, to_route(best.move))}});
    }
    return {};
}

std::string near_reason(const ComparedLines& lines, const Decision& played, const Decision& best) {
    // If the deeper search sees less than this at stake, a piece that changes hands is paid for.
    constexpr int least_material_drop = 2 * man_value / 5;
    if (best.score - played.score >= least_material_drop) {
        for (const auto describe : {man_trapped, pieces_lost, pieces_missed}) {
            if (std::string sentence = describe(lines); !sentence.empty()) {
                return sentence;
            }
        }
    }
    for (const auto describe : {back_row_given_up, king_allowed, opposition_lost, men_cramped}) {
        if (std::string sentence = describe(lines); !sentence.empty()) {
            return sentence;
        }
    }
    return known_result_changed(played, best);
}

}  // namespace

std::string explain_mistake(const Position& position, const Decision& played, const Decision& best,
                            const std::stop_token& stop) {
    if (std::string sentence = forced_result(position, played, best); !sentence.empty()) {
        return sentence;
    }
    return near_reason(
        {position, near_play_after(position, played, stop), near_play_after(position, best, stop)},
        played, best);
}

ShownMistake show_mistake(const Position& position, const Decision& played, const Decision& best,
                          const std::stop_token& stop) {
    ShownMistake near{forced_result(position, played, best),
                      near_play_after(position, played, stop),
                      near_play_after(position, best, stop)};
    if (near.sentence.empty()) {
        near.sentence = near_reason({position, near.played, near.best}, played, best);
    }
    if (!near.sentence.empty()) {
        return near;
    }
    ShownMistake far{
        {}, far_play_after(position, played, stop), far_play_after(position, best, stop)};
    far.sentence = distant_reason({position, far.played, far.best}, played.score, best.score);
    if (!far.sentence.empty()) {
        far.plies_explained = plies_to_distant_reason({position, far.played, far.best});
        return far;
    }
    near.sentence = judgement_of({position, near.played, near.best}, played.score, best.score);
    return near;
}

}  // namespace parlor::checkers
