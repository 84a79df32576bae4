#include "app/ui/screens/play/coach.hpp"

#include "app/review/review_text.hpp"
#include "app/ui/dialogs/question.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app::ui {

Coach::Coach(OverlayHost& overlays, BoardPresenter& board, std::function<void()> take_back,
             const std::function<void()>& wake)
    : overlays_{overlays}, board_{board}, take_back_{std::move(take_back)}, verdict_{wake} {}

void Coach::check(const Match& match, Move move) {
    verdict_.cancel();
    if (match.state().move_count() > 1) {
        verdict_.start([match, move, &entry = board_.entry()](const std::stop_token& stop) {
            Verdict verdict{review_move(*entry.make_analyst(), match, move, stop)};
            Match next = match;
            next.play(move);
            const Turn turn = next.state().turn();
            if (verdict.review.grade == Grade::Blunder && !next.outcome() && !turn.by_chance &&
                turn.seat != verdict.review.turn.seat) {
                const Request quickly{.limits = {.level = max_level - 2}, .stop = stop};
                verdict.reply = verdict.review.refutation
                                    ? *verdict.review.refutation
                                    : entry.player(main_player).make()->choose(next, quickly).move;
            }
            return verdict;
        });
    }
}

void Coach::warn() {
    const auto verdict = !overlays_.is_open() ? verdict_.take() : std::nullopt;
    if (!verdict || verdict->review.grade != Grade::Blunder) {
        return;
    }
    const MoveReview& review = verdict->review;
    const auto [from, to] = chances_around(review);
    std::string text = review.explanation.empty() ? "" : review.explanation + ' ';
    text += tr("Your chance of winning falls from {from}% to {to}%.", {{"from", from}, {"to", to}});
    if (verdict->reply) {
        board_.suggest({{*verdict->reply}});
        text += ' ' + tr("The reply is drawn on the board.");
    }
    overlays_.open<Question>(tr("Look again"), text,
                             Question::Answer{"take_back", tr("Take it back"), take_back_},
                             Question::Answer{"let_stand", tr("Let it stand")}, Placement::Aside);
}

}  // namespace parlor::app::ui
