#include "app/ui/screens/play/end_requests.hpp"

#include <utility>

#include "app/session/correspondence.hpp"
#include "app/ui/dialogs/question.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app::ui {

std::optional<Seat> EndRequests::remote_offerer() const {
    const Record& record = game_.session().record();
    const auto offerer = record.correspondence ? record.correspondence->draw_offer : std::nullopt;
    return offerer && is_remote(record.seats[index_of(*offerer)]) && game_.can_resign()
               ? offerer
               : std::nullopt;
}

void EndRequests::put_draw_offer(Seat offerer) {
    const SeatNames& names = board_.names();
    const Seat other = opponent(offerer);
    overlays_.open<Question>(
        tr("A draw?"),
        tr(names.form(other, tr_later("{name} offers a draw. Do you accept?"),
                      tr_later("{name} offers a draw. Does {other} accept?")),
           {{"name", names[offerer]}, {"other", names[other]}}),
        Question::Answer{"accept", tr("Accept"), [this] { game_.accept_draw(); }},
        Question::Answer{"decline", tr("Play on")});
}

void EndRequests::ask_to_offer_draw() {
    const Session& session = game_.session();
    const Seat other = opponent(session.acting_person().value());
    if (const auto offerer = remote_offerer()) {
        put_draw_offer(*offerer);
    } else if (session.is_person(other)) {
        game_.offer_draw();
    } else {
        overlays_.open<Question>(
            tr("Offer a draw?"),
            is_remote(session.record().seats[index_of(other)])
                ? tr("The offer goes with your next message.")
                : tr("The computer accepts unless it thinks that it is better."),
            Question::Answer{"confirm", tr("Offer it"), [this] { game_.offer_draw(); }},
            Question::Answer{"decline", tr("Play on")});
    }
}

void EndRequests::ask_to_resign() {
    const Seat winner = opponent(game_.session().acting_person().value());
    overlays_.open<Question>(tr("Resign?"),
                             tr("{name} will win this game.", {{"name", board_.names()[winner]}}),
                             Question::Answer{"confirm", tr("Resign"), [this] { game_.resign(); }},
                             Question::Answer{"decline", tr("Play on")});
}

std::string EndRequests::computers_offer() const {
    const auto offer = game_.computers_offer();
    if (!offer) {
        return {};
    }
    return offer == ComputerOutlook::Offer::Draw ? tr("The computer offers a draw.")
                                                 : tr("The computer offers to resign.");
}

std::optional<std::string> EndRequests::take_new_offer() {
    if (game_.phase() != GameController::Phase::PersonToAct) {
        return std::nullopt;
    }
    const auto offer = game_.computers_offer();
    if (std::exchange(announced_, offer) == offer || !offer) {
        return std::nullopt;
    }
    return computers_offer() + ' ' + tr("Accept, or move to play on.");
}

std::optional<Action> EndRequests::accept_action() {
    const auto offer = game_.computers_offer();
    if (!offer) {
        return std::nullopt;
    }
    return Action{
        "accept_offer",
        offer == ComputerOutlook::Offer::Draw ? tr("Accept the draw") : tr("Accept the win"),
        {},
        [this] { game_.accept_computers_offer(); }};
}

std::vector<Action> EndRequests::actions() {
    std::vector<Action> all;
    if (auto accept = accept_action()) {
        all.push_back(*std::move(accept));
    }
    if (game_.session().record().seats.size() == 2) {
        all.push_back(Action{"resign",
                             tr("Resign"),
                             {{SDLK_r, true}},
                             [this] { ask_to_resign(); },
                             game_.can_resign()}
                          .in_button_row(Icon::Flag));
    }
    if (game_.allows_draw_offers()) {
        // An offer travels with a move, so it cannot follow one that has been sent.
        const bool has_sent =
            game_.session().awaits_remote() && !is_due_to_send(game_.session().record());
        all.push_back(Action{"offer_draw",
                             tr("Offer a draw"),
                             {{SDLK_d}},
                             [this] { ask_to_offer_draw(); },
                             game_.can_resign() && !has_sent}
                          .in_button_row(Icon::Half, tr("Draw")));
    }
    return all;
}

}  // namespace parlor::app::ui
