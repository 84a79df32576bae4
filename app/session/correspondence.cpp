#include "app/session/correspondence.hpp"

#include <algorithm>

#include "app/session/numbering.hpp"
#include "app/session/people.hpp"
#include "engine/core/endings.hpp"
#include "engine/core/error.hpp"

namespace parlor::app {
namespace {

Seat mover_at(const Match& match, std::size_t ply) {
    return match.state_at(ply)->turn().seat;
}

std::optional<Seat> last_person_to_move(const Record& record) {
    for (std::size_t ply = record.match.ply(); ply-- > 0;) {
        if (is_person(record.seats[index_of(mover_at(record.match, ply))])) {
            return mover_at(record.match, ply);
        }
    }
    return std::nullopt;
}

Correspondence all_shared(const Record& record, std::optional<Seat> draw_offer) {
    return {record.match.ply(), record.match.outcome().has_value(), draw_offer};
}

void require_same_history(const Match& own, const Match& told) {
    if (own.state_at(0)->text() != told.state_at(0)->text()) {
        throw InputError{tr("this message starts from another position than your game does")};
    }
    for (std::size_t ply = 0; ply < std::min(own.ply(), told.ply()); ++ply) {
        if (own.move_at(ply) != told.move_at(ply)) {
            throw InputError{tr("this message differs from your game at move {number}",
                                {{"number", move_number(own, ply)}})};
        }
    }
    // A resignation stands even if it has crossed our reply on the way.
    const bool resigns = told.conclusion() && told.conclusion()->winner && !own.outcome();
    if ((told.ply() < own.ply() && !resigns) ||
        (told.ply() == own.ply() && own.outcome() && !told.outcome())) {
        throw InputError{tr("this is an older message: your game has gone further")};
    }
    if (own.outcome() && (told.ply() > own.ply() || told.outcome() != own.outcome())) {
        throw InputError{tr("this message differs from your game, which has already ended")};
    }
}

/// Once a game is shared, only this home may act for the people who are here.
void require_no_act_for_us(const Record& own, const MoveMessage& message) {
    const Match& told = message.game.match;
    const auto refuse_if_here = [&](Seat seat) {
        if (is_person(own.seats[index_of(seat)])) {
            throw InputError{tr("this message has a move for {side} that was not made here",
                                {{"side", told.state().seat_label(seat)}})};
        }
    };
    for (std::size_t ply = own.match.ply(); ply < told.ply(); ++ply) {
        refuse_if_here(mover_at(told, ply));
    }
    refuse_if_here(message.sender);
    if (told.conclusion() && !told.conclusion()->winner &&
        own.correspondence.value().draw_offer != opponent(message.sender)) {
        throw InputError{tr("this message accepts a draw that you have not offered")};
    }
}

}  // namespace

std::optional<Seat> sender_in(const Record& record) {
    const auto& seats = record.seats;
    const auto outcome = record.match.outcome();
    const auto first_here = std::ranges::find_if(seats, is_person);
    if (record.study || first_here == seats.end() || std::ranges::count_if(seats, is_human) < 2) {
        return std::nullopt;
    }
    const Seat sender = last_person_to_move(record).value_or(
        seat_at(static_cast<std::size_t>(first_here - seats.begin())));
    if (const auto& ending = record.match.conclusion(); outcome && ending) {
        if (ending->code == reason_code::resignation) {
            const Seat loser = opponent(ending->winner.value());
            return is_person(seats[index_of(loser)]) ? std::optional{loser} : std::nullopt;
        }
        return ending->code == reason_code::agreement ? std::optional{sender} : std::nullopt;
    }
    if (outcome) {
        return sender;
    }
    const Seat mover = record.match.state().turn().seat;
    const bool is_for_another = std::ranges::any_of(seats, is_remote)
                                    ? is_remote(seats[index_of(mover)])
                                    : is_person(seats[index_of(mover)]) && mover != sender;
    return is_for_another ? std::optional{sender} : std::nullopt;
}

bool is_due_to_send(const Record& record) {
    const auto& shared = record.correspondence;
    return std::ranges::any_of(record.seats, is_remote) && sender_in(record) &&
           (!shared || record.match.ply() > shared->plies ||
            (record.match.outcome() && !shared->has_ended));
}

MoveMessage send_game(Record& record) {
    const Seat sender = sender_in(record).value();
    if (std::ranges::none_of(record.seats, is_remote)) {
        for (std::size_t seat = 0; seat < record.seats.size(); ++seat) {
            if (seat_at(seat) != sender) {
                make_remote(record.seats[seat]);
            }
        }
    }
    record.clocks.reset();
    if (record.match.ply() < record.match.length()) {
        record.match.drop_future();
    }
    record.correspondence =
        all_shared(record, record.correspondence.value_or(Correspondence{}).draw_offer);
    MoveMessage message{record, sender};
    std::ranges::for_each(message.game.seats, make_remote);
    return message;
}

std::vector<Seat> open_seats(const MoveMessage& message) {
    const Record& game = message.game;
    const std::size_t first = index_of(game.match.state().turn().seat);
    std::vector<Seat> seats;
    for (std::size_t step = 0; step < game.seats.size(); ++step) {
        const Seat seat = seat_at((first + step) % game.seats.size());
        if (seat != message.sender && is_remote(game.seats[index_of(seat)])) {
            seats.push_back(seat);
        }
    }
    return seats;
}

Record join_game(const MoveMessage& message, Seat seat) {
    Record record = message.game;
    make_local(record.seats.at(index_of(seat)));
    return record;
}

Record continue_game(Record own, const MoveMessage& message) {
    const Match& told = message.game.match;
    require_same_history(own.match, told);
    const auto offer = message.game.correspondence.value().draw_offer;
    const bool has_new_offer =
        offer && own.correspondence && offer != own.correspondence->draw_offer;
    if (told.ply() == own.match.ply() && told.outcome() == own.match.outcome() && !has_new_offer) {
        throw InputError{tr("your game already has the move in this message")};
    }
    if (own.correspondence) {
        require_no_act_for_us(own, message);
    }
    for (std::size_t ply = own.match.ply(); ply < told.ply(); ++ply) {
        make_remote(own.seats[index_of(mover_at(told, ply))]);
    }
    for (std::size_t seat = 0; seat < own.seats.size(); ++seat) {
        if (name_of(own.seats[seat]).empty()) {
            set_name(own.seats[seat], name_of(message.game.seats[seat]));
        }
    }
    own.match = told;
    own.clocks.reset();
    own.correspondence = all_shared(own, offer);
    return own;
}

}  // namespace parlor::app
