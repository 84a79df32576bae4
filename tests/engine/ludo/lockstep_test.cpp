#include "engine/ludo/lockstep.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "engine/core/random.hpp"
#include "engine/ludo/game.hpp"
#include "engine/ludo/playout.hpp"
#include "engine/ludo/position_text.hpp"
#include "engine/ludo/state.hpp"
#include "tests/support/play.hpp"

namespace parlor::ludo {
namespace {

Position after_roll_code(const Position& position, int roll_code) {
    const Position rolled = position.after_roll(1 + roll_code / Lockstep::piece_choices);
    if (rolled.must_roll()) {
        return rolled;
    }
    const PieceList movable = rolled.movable(rolled.die);
    const auto choice = static_cast<std::size_t>(roll_code % Lockstep::piece_choices);
    return rolled.after_move(movable[choice * movable.size() / Lockstep::piece_choices]);
}

/// Four pieces a colour on a few places, so that pairs, stars and starts meet all the time.
Position crowded(const Setup& setup, Random& random) {
    constexpr std::array<std::uint8_t, 16> places{0,  1,  3,  5,  12, 13, 14, 18,
                                                  25, 26, 27, 38, 39, 48, 51, 52};
    Position position = Position::initial(setup);
    position.first_round = false;
    position.tries = 1;
    for (const PlayerColor color : all_colors) {
        Places& pieces = position.pieces[color];
        if (position.is_racing(color)) {
            std::ranges::generate(pieces, [&] { return random.pick(places); });
            pieces[1] = random.percent(50) ? pieces[0] : pieces[1];
        }
    }
    return position;
}

void expect_the_same_play(std::vector<Position> positions, int rolls, Random& random) {
    Lockstep lockstep{positions.front().setup};
    for (std::size_t game = 0; game < Lockstep::games; ++game) {
        lockstep.set(game, positions[game]);
    }
    for (int roll = 0; roll < rolls; ++roll) {
        Lockstep::Row roll_codes;
        std::ranges::generate(roll_codes, [&] { return random.below(Lockstep::roll_codes); });
        lockstep.play(roll_codes);
        for (std::size_t game = 0; game < Lockstep::games; ++game) {
            const Position before = positions[game];
            const Position after =
                before.is_over() ? before : after_roll_code(before, roll_codes[game]);
            const auto winner = lockstep.winner(game);
            ASSERT_TRUE(winner ? after.has_finished(*winner) : lockstep.position(game) == after)
                << to_text(before) << " with cast " << int{roll_codes[game]};
            positions[game] = after;
        }
    }
}

TEST(LudoLockstep, PlaysWholeGamesAsPositionDoes) {
    Random random{1};
    for (const RuleSet rule_set : all_rule_sets) {
        for (const ColorSet playing :
             {ludo::Setup{}.playing, ColorSet{PlayerColor::Yellow, PlayerColor::Blue}}) {
            const Position first = Position::initial({.rule_set = rule_set, .playing = playing});
            expect_the_same_play(std::vector(Lockstep::games, first), 350, random);
        }
    }
}

TEST(LudoLockstep, SettlesCrowdedSquaresAsPositionDoes) {
    Random random{2};
    for (const RuleSet rule_set : all_rule_sets) {
        for (int round = 0; round < 40; ++round) {
            std::vector<Position> positions(Lockstep::games);
            std::ranges::generate(positions, [&] { return crowded({rule_set}, random); });
            expect_the_same_play(positions, 3, random);
        }
    }
}

std::vector<std::optional<Seat>> winners_from(std::string_view text, std::uint64_t first,
                                              std::size_t games) {
    std::vector<std::optional<Seat>> winners(games);
    play_at_random(position_of(testing::match_of(game(), text).state()), 7, first, winners);
    return winners;
}

TEST(LudoPlayout, GivesEachGameTheSameWinnerInAnyBatch) {
    const auto all = winners_from("", 0, 80);
    EXPECT_EQ(winners_from("", 70, 10), std::vector(all.begin() + 70, all.end()));
    EXPECT_NE(winners_from("", 0, 10), std::vector(all.begin() + 70, all.end()));
}

TEST(LudoPlayout, FindsTheOddsOfALastRace) {
    // Each needs one exact roll, and a six rolls again: a turn wins one time in five.
    const auto winners = winners_from("green=57,57,57,55 blue=57,57,57,56", 0, 4000);
    EXPECT_NEAR(static_cast<double>(std::ranges::count(winners, Seat::First)), 4000 * 5.0 / 9, 120);
}

TEST(LudoPlayout, StartsFromARolledDieOrAGameThatIsWon) {
    const std::vector<std::optional<Seat>> blue_wins(3, Seat::Second);
    EXPECT_EQ(winners_from("green=57,57,57,55 blue=57,57,57,56 turn=blue die=1", 0, 3), blue_wins);
    EXPECT_EQ(winners_from("finish=all green=1,0,0,0 blue=57,57,57,57 red=1,0,0,0", 0, 3),
              blue_wins);
}

}  // namespace
}  // namespace parlor::ludo
