#include "app/ui/dialogs/seat_question.hpp"

#include "app/session/people.hpp"
#include "app/ui/dialogs/question.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app::ui {

void ask_for_seat(OverlayHost& overlays, const MoveMessage& message, std::string_view own_name,
                  const std::function<void(Record)>& take) {
    const Record& game = message.game;
    const SeatNames names = names_of(game.seats, game.match.state());
    const std::vector<Seat> seats = open_seats(message);
    std::vector<Question::Answer> answers;
    for (const Seat seat : seats) {
        const auto sit = [take, joined = join_game(message, seat)] { take(joined); };
        if (seats.size() == 1 ||
            (!own_name.empty() && is_same_name(own_name, name_of(game.seats[index_of(seat)])))) {
            sit();
            return;
        }
        answers.push_back({part_id("seat", index_of(seat)), names[seat], sit});
    }
    overlays.open<Question>(
        tr("Who are you?"),
        tr("{name} has sent a game for several people.", {{"name", names[message.sender]}}),
        std::move(answers));
}

}  // namespace parlor::app::ui
