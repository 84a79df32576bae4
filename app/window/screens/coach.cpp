#include "app/window/screens/coach.hpp"

#include <fmt/core.h>

#include "app/window/dialogs/question.hpp"

namespace parlor {

Coach::Coach(Desk& desk, const CatalogEntry& entry, std::function<void()> take_back)
    : desk_{desk}, entry_{entry}, take_back_{std::move(take_back)}, verdict_{desk.host().wake} {}

void Coach::look_at(const Match& match, Move move) {
    verdict_.cancel();
    if (desk_.settings().has_coach && match.state().move_count() > 1) {
        verdict_.start([match, move, &entry = entry_](const std::stop_token& stop) {
            return review_move(*entry.make_analyst(), match, move, stop);
        });
    }
}

void Coach::speak() {
    const auto verdict = desk_.overlay() == nullptr ? verdict_.take() : std::nullopt;
    if (verdict && verdict->grade == Grade::Blunder) {
        desk_.open(std::make_unique<Question>(
            desk_, "Look again",
            fmt::format("{}{}Your winning chance falls by {:.0f} points.", verdict->explanation,
                        verdict->explanation.empty() ? "" : " ", -100 * verdict->change),
            Question::Answer{"Take it back", take_back_}, Question::Answer{"Let it stand"}));
    }
}

}  // namespace parlor
