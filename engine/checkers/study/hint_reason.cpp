#include "engine/checkers/study/hint_reason.hpp"

#include <algorithm>
#include <iterator>

#include "engine/checkers/book/own_book.hpp"
#include "engine/checkers/study/gain.hpp"
#include "engine/checkers/study/study_root.hpp"
#include "engine/checkers/study/study_search.hpp"
#include "engine/core/translation.hpp"
#include "engine/draughts/moves.hpp"

namespace parlor::checkers {
namespace {

/// A hinted move, the play after it, and the best of the other moves.
struct HintedMove {
    Position position;
    std::vector<Route> line;
    Decision own;
    Decision rival;
    /// The line comes from a solution, which may see further than the searches here.
    bool is_given = false;

    [[nodiscard]] bool is_clearly_best() const {
        constexpr int clear_lead = 2 * man_value / 5;
        return own.score - rival.score >= clear_lead;
    }
    [[nodiscard]] Side enemy() const { return other(position.mover); }
    [[nodiscard]] bool loses_nothing() const { return !gain_along(position, line, enemy()); }
};

std::string hinted_gain(const HintedMove& hint) {
    constexpr std::size_t latest_end = 11;
    const auto gain = gain_along(hint.position, hint.line, hint.position.mover);
    if (!gain || (!hint.is_given && (gain->end > latest_end || !hint.is_clearly_best()))) {
        return {};
    }
    const MessageArguments places{{"given", count_label(gain->given)},
                                  {"taken", count_label(gain->taken)}};
    if (gain->given > 0) {
        return tr("It starts an exchange in which you give {given} and take {taken}.", places);
    }
    return tr_plural("It wins a piece.", "It wins {taken} pieces.",
                     static_cast<std::uint64_t>(gain->taken), places);
}

std::string hinted_result(const HintedMove& hint) {
    const int score = hint.own.score;
    if (is_decisive(score) && score > 0) {
        const int moves = (win_score - score + 1) / 2;
        return moves == 1 ? tr("It wins at once.")
                          : tr_plural("It wins by force within {count} move.",
                                      "It wins by force within {count} moves.",
                                      static_cast<std::uint64_t>(moves));
    }
    if (!hint.own.is_known) {
        return {};
    }
    const bool is_alone = hint.rival.is_known && hint.rival.score < std::min(score, 1);
    if (score > 0) {
        return is_alone ? tr("It is the only move that wins the ending.")
                        : tr("It keeps the ending won.");
    }
    if (score == 0) {
        return is_alone ? tr("It is the only move that holds the draw.") : tr("It holds the draw.");
    }
    return hint.rival.is_known && hint.rival.score < 0
               ? tr("Every move loses against best play, so hope for a slip.")
               : "";
}

std::string hinted_defence(const HintedMove& hint) {
    const Position after = hint.position.after(hint.line.front());
    return !jumpers(hint.position, hint.enemy()).empty() && !can_capture(after) &&
                   hint.loses_nothing()
               ? tr("{side} threatens to capture, and this stops it.",
                    {{"side", label_of(hint.enemy())}})
               : "";
}

std::string hinted_king(const HintedMove& hint) {
    return hint.position.crowns(hint.line.front()) ? tr("It makes a king.") : "";
}

std::string hinted_book_move(const HintedMove& hint) {
    return book_in_use()->is_sound(hint.position, hint.line.front())
               ? tr("It is a sound move from the opening book.")
               : "";
}

std::string hinted_safety(const HintedMove& hint) {
    if (hint.is_clearly_best()) {
        return tr("The search finds every other move clearly worse.");
    }
    if (hint.loses_nothing()) {
        return tr("It is safe: the best play that follows costs you no piece.");
    }
    return hint.own.score >= hint.rival.score ? tr("The search finds nothing better.") : "";
}

}  // namespace

std::string reason_for_hint(const Root& root, std::span<const Move> line,
                            const std::shared_ptr<const EndgameTables>& tables,
                            const std::stop_token& stop) {
    constexpr std::uint64_t nodes_to_judge = 100'000;
    constexpr std::uint64_t nodes_per_move = 10'000;
    constexpr std::size_t plies_past_line = 15;
    const Position& position = root.position;
    const Route route = to_route(line.front());
    const RouteList others = without(legal_routes(position), route);
    if (others.empty()) {
        return route.is_jump() ? tr("It is the only legal move, because you must capture.")
                               : tr("It is the only legal move.");
    }
    HintedMove hint{
        .position = position, .line = {}, .own = {}, .rival = {}, .is_given = line.size() > 1};
    StudySearch search{nodes_to_judge, stop, tables};
    hint.own = with_verdict(root, search.judge(root, route), *tables);
    hint.rival = with_verdict(root, search.best_of(root, others), *tables);
    std::ranges::transform(line, std::back_inserter(hint.line),
                           [](Move move) { return to_route(move); });
    hint.line = StudySearch{nodes_per_move, stop}.play_out(position, hint.line,
                                                           line.size() + plies_past_line);

    // A win that ends the game soon says more than the pieces that it takes on the way.
    constexpr int soon = 5;
    if (hint.own.score >= win_score - soon) {
        return hinted_result(hint);
    }
    for (const auto describe : {hinted_gain, hinted_result, hinted_defence, hinted_king,
                                hinted_book_move, hinted_safety}) {
        if (std::string sentence = describe(hint); !sentence.empty()) {
            return sentence;
        }
    }
    return {};
}

}  // namespace parlor::checkers
