#include "app/session/game_controller.hpp"

#include <utility>

#include "app/players/maximum_player.hpp"

namespace parlor::app {

GameController::GameController(Record record, GameObserver& observer,
                               const std::function<void()>& wake)
    : session_{std::move(record)}, observer_{observer}, move_search_{wake}, advice_search_{wake} {}

GameController::Phase GameController::phase() const {
    if (session_.match().outcome()) {
        return Phase::Over;
    }
    if (session_.awaits_remote()) {
        return Phase::RemoteToAct;
    }
    if (is_playing_out_) {
        return Phase::PlayingOut;
    }
    return session_.awaits_person() ? Phase::PersonToAct : Phase::ComputerToAct;
}

void GameController::play(Move move) {
    session_.play(move);
    if (phase() == Phase::Over) {
        suspend();
    } else {
        drop_searches();
    }
    observer_.move_played();
}

void GameController::start_search(const Resources& resources) {
    if (!needs_search() || move_search_.is_pending()) {
        return;
    }
    const Turn turn = session_.state().turn();
    const bool stands_in = session_.is_person(turn.seat) && !turn.by_chance;
    move_search_.start(stands_in ? session_.advice(session_.match().ply())
                                 : session_.next_move(resources));
}

void GameController::play_found_move() {
    if (const auto decision = move_search_.take()) {
        last_decision_ = session_.state().turn().by_chance ? last_decision_ : decision;
        outlook_.note(session_.record(), *decision);
        const bool is_by_maximum =
            is_at_maximum(session_.record().seats[index_of(session_.state().turn().seat)]);
        play(decision->move);
        if (is_by_maximum && phase() == Phase::PersonToAct) {
            session_.maximum()->start_pondering(session_.match());
        }
    }
}

void GameController::replace(Record record) {
    change_game([&] { session_ = Session{std::move(record)}; });
}

void GameController::undo() {
    change_game([this] { session_.undo(); });
}

void GameController::redo() {
    change_game([this] { session_.redo(); });
}

void GameController::rewind_to(std::size_t ply) {
    change_game([&] { session_.go_to(ply); });
}

void GameController::resign() {
    change_game([this] { session_.resign(session_.acting_person().value()); });
}

bool GameController::allows_draw_offers() const {
    return session_.match().game().draw_rules_at(session_.state()).by_agreement;
}

void GameController::offer_draw() {
    const Seat seat = session_.acting_person().value();
    if (session_.is_person(opponent(seat))) {
        observer_.draw_offered(seat);
    } else if (is_remote(session_.record().seats[index_of(opponent(seat))])) {
        change_game([&] {
            session_.amend([&](Record& record) {
                record.correspondence = record.correspondence.value_or(Correspondence{});
                record.correspondence->draw_offer = seat;
            });
        });
    } else {
        request(Advice::Draw);
    }
}

void GameController::accept_draw() {
    change_game([this] { session_.agree_draw(); });
}

void GameController::accept_computers_offer() {
    if (computers_offer() == ComputerOutlook::Offer::Draw) {
        accept_draw();
    } else if (computers_offer()) {
        change_game([this] { session_.resign(opponent(session_.acting_person().value())); });
    }
}

void GameController::request(Advice advice) {
    requests_.insert(advice);
    if (!advice_search_.is_pending()) {
        advice_search_.start(session_.advice(session_.match().ply()));
    }
}

void GameController::report_advice() {
    if (!advice_search_.is_ready()) {
        return;
    }
    const std::set<Advice> requests = std::exchange(requests_, {});
    const Decision advice = advice_search_.take().value();
    if (requests.contains(Advice::Hint)) {
        observer_.hint_found(advice.move);
    }
    if (requests.contains(Advice::Draw)) {
        const Seat computer = opponent(session_.acting_person().value());
        session_.accepts_draw(computer, advice) ? accept_draw() : observer_.draw_declined(computer);
    }
}

void GameController::advance_to(Time now) {
    if (charged_until_ && phase() != Phase::Over) {
        const auto spent = std::chrono::floor<Milliseconds>(now - *charged_until_);
        *charged_until_ += spent;
        session_.spend(spent);
        if (phase() == Phase::Over) {
            change_game([] {});
        }
    }
}

std::optional<GameController::Time> GameController::run_clock(Time now) {
    const auto& clocks = session_.record().clocks;
    if (!clocks || session_.match().ply() == 0 || phase() == Phase::Over) {
        stop_clock();
        return std::nullopt;
    }
    charged_until_ = charged_until_.value_or(now);
    const Milliseconds left = clocks->left[index_of(session_.state().turn().seat)];
    return *charged_until_ + (left - Milliseconds{1}) % std::chrono::seconds{1} + Milliseconds{2};
}

void GameController::suspend() {
    stop_clock();
    drop_searches();
    if (MaximumPlayer* const maximum = session_.maximum()) {
        maximum->forget();
    }
}

void GameController::wait() {
    move_search_.wait();
    advice_search_.wait();
    report_advice();
}

void GameController::drop_searches() {
    move_search_.cancel();
    advice_search_.cancel();
    requests_.clear();
    if (MaximumPlayer* const maximum = session_.maximum()) {
        maximum->stop_pondering();
    }
}

void GameController::change_game(const std::function<void()>& change) {
    suspend();
    change();
    is_playing_out_ = false;
    outlook_ = {};
    last_decision_.reset();
    observer_.game_changed();
}

}  // namespace parlor::app
