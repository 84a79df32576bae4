// Moves in words, and what pointing at one shows.

#include <gmock/gmock.h>

#include "app/session/people.hpp"
#include "engine/ludo/effect.hpp"
#include "engine/ludo/move_text.hpp"
#include "engine/ludo/state.hpp"
#include "tests/app/ui/tour.hpp"

namespace parlor::testing::words_test {

std::string words_for(std::string_view game, const std::string& position, std::string_view move,
                      std::vector<Occupant> seats = {PersonSeat{"Ann"}, PersonSeat{"Bob"}}) {
    const Record record =
        launch_of(game, {.position = position, .seats = std::move(seats)}).record.value();
    const State& state = record.match.state();
    const SeatNames names = names_of(record.seats, state);
    const Narrator& narrator = record.entry->narrator();
    return narrator.told(state, state.read_move(move), names) + " / " +
           narrator.advice(state, state.read_move(move), names);
}

TEST(Words, TellEachGamesMovesAsAPersonWould) {
    EXPECT_EQ(words_for("ludo", "green=2,0,0,0 blue=32,0,0,0 die=4", "p0"),
              "Ann rolls 4 and sends Bob home / send Bob home");
    EXPECT_EQ(words_for("ludo", "green=2,0,0,0 blue=32,0,0,0 die=4", "p0",
                        {ComputerSeat{}, PersonSeat{}}),
              "Computer rolls 4 and sends you home / send your piece home");
    EXPECT_EQ(words_for("ludo", "green=2,20,0,0 blue=0,0,0,0 die=1", "p0",
                        {PersonSeat{}, ComputerSeat{}}),
              "You roll 1 and move on / move the back piece");
    EXPECT_EQ(words_for("ludo", "rules=classic green=2,0,0,0 blue=0,0,0,0 sixes=2", "d6"),
              "Ann rolls a third 6 and loses the turn / roll 6");
    EXPECT_EQ(words_for("checkers", "B:W18,27:B14", "14x32"),
              "Ann takes 2 pieces, 14 to 32, and gets a king / take 2 pieces, 14 to 32");
    EXPECT_EQ(words_for("queen", "5,4", "2,4", people()),
              "Player 2 slides her 3 left / slide her 3 left");
    EXPECT_EQ(words_for("sequencium", "r1r2./.../.b2b1:red", "0,1,2"),
              "Ann writes another 2 / write 2 in column 0, row 1");
}

TEST(Words, PointingAtAMoveShowsItAndChangesNothing) {
    for (const CatalogEntry& entry : catalog()) {
        const Record record = random_game(
            entry.info().name, {.seats = people(entry.info().name == "ludo" ? 4 : 2)}, 2);
        ShellDriver driver{{.record = record}};
        const auto board = [&] {
            static_cast<void>(driver.controls());
            Image picture{800, 800};
            driver.board().draw(Canvas{picture, driver.shell().fonts()});
            return picture;
        };
        const Image before = board();
        const auto row = std::ranges::find_if(
            driver.controls(), [](const Control& each) { return each.id.starts_with("move."); });
        driver.hover(row->rect.centre());
        EXPECT_FALSE(board() == before) << entry.info().name;
        driver.hover({1279, 1});
        EXPECT_TRUE(board() == before) << entry.info().name;
        EXPECT_EQ(driver.board().match().ply(), 2U);
    }
}

// The shell is given its time, so this counts what a person would wait on any machine.
TEST(LudoPace, ThreeComputersTakeAtMostThreeSecondsInTheMedianAndEveryHitIsSeen) {
    constexpr Seconds frame{0.02};
    ShellDriver driver{launch_of("ludo")};
    driver.resize({360, 640});
    std::vector<Seconds> waits;
    int hits = 0;
    while (!driver.match().outcome()) {
        const ludo::PlayerColor mover = ludo::position_of(driver.match().state()).mover;
        if (mover == ludo::PlayerColor::Green) {
            if (driver.board().scene().may_move) {
                driver.press(SDLK_RETURN);
            }
            driver.pass(frame);
            continue;
        }
        ASSERT_TRUE(wait_until([&] {
            driver.pass(frame);
            return !driver.board().is_animating();
        }));
        Seconds waited{0};
        while (!driver.match().outcome() &&
               (!driver.session().awaits_person() || driver.board().is_animating())) {
            const std::size_t ply = driver.match().ply();
            driver.shell().screens().game().wait_for_searches();
            driver.pass(frame);
            waited += frame;
            if (driver.match().ply() > ply && !ludo::is_roll(driver.match().move_at(ply)) &&
                effect_of(ludo::position_of(*driver.match().state_at(ply)),
                          ludo::piece_of(driver.match().move_at(ply)))
                    .hits()) {
                ++hits;
                EXPECT_EQ(driver.board().pace(), 1);
            }
        }
        waits.push_back(waited);
    }
    std::ranges::sort(waits);
    RecordProperty("median_seconds", std::to_string(waits.at(waits.size() / 2).count()));
    EXPECT_LE(waits.at(waits.size() / 2), Seconds{3});
    EXPECT_GT(hits, 0);
}

TEST(LudoDice, AreCountedBehindAButton) {
    Record record = launch_of("ludo", {.seats = people(4)}).record.value();
    for (const std::string_view move : words("d2 d2 d6 p0 d1 p0 d5")) {
        record.match.play(move);
    }
    const ShellDriver driver{{.record = record}};
    EXPECT_FALSE(driver.draws_text("2×"));
    driver.click_on("dice");
    EXPECT_THAT(driver.texts(), ::testing::IsSupersetOf({"2×", "4 rolls", "1 roll", "0 rolls"}));
}

TEST(LudoHouseRules, AreSwitchesOverAPresetAndGoBackWithAnother) {
    const ShellDriver driver{launch_of("ludo")};
    driver.click_each(
        {"new_game", "against_computer", "rules.1", "length.1", "house_rules", "bonus.1", "start"});
    EXPECT_THAT(driver.match().state().text(),
                ::testing::StartsWith(
                    "rules=classic finish=first bonus=roll length=quick green=0,1,57,57"));
    driver.click_each({"new_game", "against_computer", "more", "rules.4", "previous_page"});
    EXPECT_FALSE(driver.shows("house_rules"));
    driver.click_on("start");
    EXPECT_THAT(driver.match().state().text(),
                ::testing::StartsWith("rules=ludopy-1.5 finish=first length=quick green"));
}

TEST(MoveWords, LeaveRoomForTheMoveAfterAVeryLongName) {
    const Record record = random_game(
        "checkers", {.seats = {PersonSeat{"Максимилиана Константинопольская"}, PersonSeat{"Bob"}}},
        0);
    EXPECT_EQ(names_of(record.seats, record.match.state())[Seat::First],
              "Максимилиана Константин…");
}

}  // namespace parlor::testing::words_test
