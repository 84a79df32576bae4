#include "app/players/time_manager.hpp"

#include <gmock/gmock.h>

#include "tests/support/namespaces.hpp"

namespace parlor::time_manager_test {

using std::chrono::minutes;
using std::chrono::seconds;

TEST(MoveTime, SharesOutTheClock) {
    const auto usual = [](const ClockReading& clock) { return MoveTime::on(clock).usual; };
    EXPECT_EQ(std::chrono::round<seconds>(usual({minutes{5}})), seconds{10});
    EXPECT_EQ(std::chrono::round<seconds>(usual({minutes{5}, seconds{3}})), seconds{13});
    EXPECT_EQ(std::chrono::round<seconds>(usual({minutes{1}, {}, 3})), seconds{20});
    EXPECT_EQ(MoveTime::on(std::nullopt).usual, seconds{4});
    // An increment cannot be spent before it is earned.
    EXPECT_LT(MoveTime::on(ClockReading{seconds{1}, seconds{20}}).most, Milliseconds{500});
    EXPECT_GT(MoveTime::on(ClockReading{}).most, Milliseconds{0});
}

TEST(MoveTime, LastsEvenIfEveryMoveTakesItsMostAndArrivesLate) {
    constexpr Milliseconds delay{10};
    for (ClockReading clock :
         {ClockReading{minutes{1}}, ClockReading{seconds{2}, Milliseconds{30}},
          ClockReading{minutes{3}, seconds{2}}, ClockReading{seconds{10}, {}, 20}}) {
        for (int move = 0;
             move < (clock.increment > Milliseconds{0} ? 500 : 50) && clock.moves_to_go != 0;
             ++move) {
            clock.left -= MoveTime::on(clock).most + delay;
            ASSERT_GT(clock.left, Milliseconds{0}) << "move " << move;
            clock.left += clock.increment;
            if (clock.moves_to_go) {
                --*clock.moves_to_go;
            }
        }
    }
}

/// The number of passes that a move with a second to spend gets, if each takes 50 ms.
template <typename Change>
int passes_if(const Change& change, const Pondering& pondering = {}) {
    TimeManager manager{{seconds{1}, seconds{4}}, pondering};
    Decision pass{};
    do {
        ++pass.depth;
        pass.elapsed += Milliseconds{50};
        change(pass);
    } while (!manager.is_enough_after(pass));
    return pass.depth;
}

TEST(TimeManager, SpendsMoreWhileTheMoveChangesOrItsScoreFalls) {
    EXPECT_EQ(passes_if([](Decision& /*pass*/) {}), 12);
    EXPECT_EQ(passes_if([](Decision& pass) { pass.win_chance += 0.02; }), 12);
    EXPECT_EQ(passes_if([](Decision& pass) { pass.win_chance -= 0.02; }), 17);
    EXPECT_EQ(passes_if([](Decision& pass) { ++pass.move.code; }), 23);
}

TEST(TimeManager, CountsPonderingOnceItsDepthIsRegained) {
    const auto steady = [](Decision& /*pass*/) {};
    EXPECT_EQ(passes_if(steady, {seconds{30}, 5}), 5);
    EXPECT_EQ(passes_if(steady, {Milliseconds{100}, 5}), 10);
    EXPECT_EQ(passes_if(steady, {seconds{30}, 40}), 12);
}

}  // namespace parlor::time_manager_test
