#include "app/session/game_controller.hpp"

#include <gmock/gmock.h>

#include "app/catalog/catalog.hpp"
#include "app/storage/record_file.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::game_controller_test {

using ::testing::ElementsAre;
using Phase = GameController::Phase;
using Time = GameController::Time;

/// A controller, and a list of what it has reported.
struct ObservedGame final : GameObserver {
    explicit ObservedGame(Record record) : game{std::move(record), *this} {}

    void move_played() override { reports.emplace_back("move"); }
    void game_changed() override { reports.emplace_back("change"); }
    void hint_found(Move move) override { reports.push_back("hint " + state().move_text(move)); }
    void draw_offered(Seat seat) override {
        reports.push_back("offer by " + state().seat_title(seat));
    }
    void draw_declined(Seat seat) override {
        reports.push_back("declined by " + state().seat_title(seat));
    }

    [[nodiscard]] const State& state() const { return game.session().state(); }
    [[nodiscard]] const Match& match() const { return game.session().match(); }
    void play(std::string_view move) { game.play(state().read_move(move)); }

    void let_computer_move() {
        game.start_search();
        game.wait();
        game.play_found_move();
    }

    GameController game;
    std::vector<std::string> reports;
};

Record checkers_game(const Setup& setup = {}) {
    return new_record(catalog().front(), setup);
}

Record game_between_people() {
    return checkers_game({.seats = {PersonSeat{}, PersonSeat{}}});
}

TEST(GameController, TakesTurnsAndNeverMovesForAPerson) {
    ObservedGame observed{checkers_game()};
    observed.let_computer_move();
    EXPECT_EQ(observed.game.phase(), Phase::PersonToAct);
    observed.play("11-15");
    EXPECT_EQ(observed.game.phase(), Phase::ComputerToAct);
    observed.let_computer_move();
    EXPECT_EQ(observed.game.phase(), Phase::PersonToAct);
    EXPECT_EQ(observed.game.last_decision().value().move, observed.match().move_at(1));
    EXPECT_THAT(observed.reports, ElementsAre("move", "move"));
}

TEST(GameController, DropsAFoundMoveOnUndo) {
    ObservedGame observed{checkers_game()};
    observed.play("11-15");
    observed.game.start_search();
    observed.game.wait();
    observed.game.undo();
    observed.game.play_found_move();
    EXPECT_EQ(observed.match().ply(), 0U);
    EXPECT_THAT(observed.reports, ElementsAre("move", "change"));
}

TEST(GameController, GivesAHintOnlyForThePositionThatWasAskedAbout) {
    ObservedGame forced{checkers_game({.position = "B:W18,32:B15,1"})};
    forced.game.ask_for_hint();
    forced.game.wait();
    EXPECT_THAT(forced.reports, ElementsAre("hint 15x22"));

    ObservedGame overtaken{checkers_game()};
    overtaken.game.ask_for_hint();
    overtaken.play("11-15");
    overtaken.game.wait();
    EXPECT_THAT(overtaken.reports, ElementsAre("move"));
}

TEST(GameController, TheComputerTakesADrawUnlessItIsBetter) {
    ObservedGame behind{checkers_game({.position = "B:W32:BK1,K2,K3"})};
    behind.game.offer_draw();
    EXPECT_TRUE(behind.game.is_considering_draw());
    behind.game.wait();
    EXPECT_EQ(behind.match().outcome().value().winner, std::nullopt);

    ObservedGame ahead{checkers_game({.position = "B:WK30,K31,K32:B1"})};
    ahead.game.offer_draw();
    ahead.game.wait();
    EXPECT_THAT(ahead.reports, ElementsAre("declined by White"));
    EXPECT_FALSE(ahead.game.is_considering_draw());
}

TEST(GameController, PassesADrawOfferToTheOtherPerson) {
    ObservedGame observed{game_between_people()};
    observed.game.offer_draw();
    EXPECT_EQ(observed.game.phase(), Phase::PersonToAct);
    observed.game.accept_draw();
    EXPECT_EQ(observed.game.phase(), Phase::Over);
    EXPECT_THAT(observed.reports, ElementsAre("offer by Black", "change"));
}

TEST(GameController, ChargesOnlyARunningClockAndEndsTheGameOnTime) {
    Record record = game_between_people();
    record.clocks = Clocks::set_to({std::chrono::seconds{60}, {}});
    ObservedGame observed{record};
    GameController& game = observed.game;
    EXPECT_EQ(game.run_clock(Time{0}), std::nullopt);
    observed.play("11-15");
    EXPECT_NEAR(game.run_clock(Time{5}).value().count(), 6, 0.01);
    game.advance_to(Time{15});
    game.stop_clock();
    game.advance_to(Time{500});
    EXPECT_EQ(game.session().record().clocks->face(Seat::Second), "0:50");

    game.run_clock(Time{500});
    game.advance_to(Time{550});
    EXPECT_EQ(observed.match().outcome().value().winner, Seat::First);
    EXPECT_THAT(observed.reports, ElementsAre("move", "change"));
    EXPECT_FALSE(game.is_clock_running());
}

TEST(GameController, PlaysOutForAPersonUntilTheyUndo) {
    ObservedGame observed{checkers_game({.position = "B:W18,32:B15,1"})};
    observed.game.play_out();
    observed.let_computer_move();
    EXPECT_EQ(observed.match().ply(), 1U);
    EXPECT_EQ(observed.game.phase(), Phase::PlayingOut);
    observed.game.undo();
    EXPECT_EQ(observed.game.phase(), Phase::PersonToAct);
}

TEST(Occupant, APersonKeepsTheirNameInARecordAndAtAnotherLevel) {
    const Record record = checkers_game({.seats = {PersonSeat{"Ann", 4}, ComputerSeat{}}});
    EXPECT_EQ(record_from_json(to_json(record), catalog()).seats, record.seats);
    EXPECT_EQ(record.occupant_title(Seat::First), "Ann");
    EXPECT_EQ(with_choice(record.seats[0], {"human", 6}), Occupant(PersonSeat{"Ann", 6}));
    EXPECT_EQ(with_choice(record.seats[0], {"random", 6}), Occupant(ComputerSeat{"random", 6}));
}

}  // namespace parlor::game_controller_test
