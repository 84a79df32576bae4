#include "app/ui/screens/play/coach.hpp"

#include <fmt/format.h>

#include "app/ui/dialogs/question.hpp"
#include "app/ui/screens/common/review_text.hpp"

namespace parlor::app::ui {

Coach::Coach(Desk& desk, BoardPresenter& board, std::function<void()> take_back)
    : desk_{desk}, board_{board}, take_back_{std::move(take_back)}, verdict_{desk.host().wake} {}

void Coach::look_at(const Match& match, Move move) {
    verdict_.cancel();
    if (desk_.settings().has_coach && match.state().move_count() > 1) {
        verdict_.start([match, move, &entry = board_.entry()](const std::stop_token& stop) {
            Verdict verdict{review_move(*entry.make_analyst(), match, move, stop)};
            Match next = match;
            next.play(move);
            const Turn turn = next.state().turn();
            if (verdict.review.grade == Grade::Blunder && !next.outcome() && !turn.by_chance &&
                turn.seat != verdict.review.turn.seat) {
                const Request quickly{.limits = {.level = max_level - 2}, .stop = stop};
                verdict.reply = entry.player(main_player).make()->choose(next, quickly).move;
            }
            return verdict;
        });
    }
}

void Coach::speak() {
    const auto verdict = desk_.overlay() == nullptr ? verdict_.take() : std::nullopt;
    if (!verdict || verdict->review.grade != Grade::Blunder) {
        return;
    }
    const MoveReview& review = verdict->review;
    std::string text = fmt::format("{}{}Your chance of winning falls {}.", review.explanation,
                                   review.explanation.empty() ? "" : " ", fall_text(review));
    if (verdict->reply) {
        board_.suggest({{*verdict->reply}});
        text += " The reply is drawn on the board.";
    }
    desk_.open(std::make_unique<Question>(desk_, "Look again", text,
                                          Question::Answer{"Take it back", take_back_},
                                          Question::Answer{"Let it stand"}, Placement::Aside));
}

}  // namespace parlor::app::ui
