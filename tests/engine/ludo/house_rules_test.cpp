#include <gmock/gmock.h>

#include "engine/core/random.hpp"
#include "engine/ludo/analyst.hpp"
#include "engine/ludo/game.hpp"
#include "engine/ludo/players.hpp"
#include "engine/ludo/playout.hpp"
#include "engine/ludo/position_text.hpp"
#include "engine/ludo/setup_options.hpp"
#include "engine/ludo/state.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/play.hpp"

namespace parlor::ludo::house_rules_test {

/// The classic and Indian games, written again on the squares of the whole ring.
struct NaiveLudo {
    bool is_indian = false;
    std::array<std::array<int, 4>, 4> places{};
    std::size_t mover = 0;
    int sixes = 0;

    /// -1 off the ring.
    static int square_of(std::size_t color, int place) {
        return place >= 1 && place <= 51 ? (place - 1 + 13 * static_cast<int>(color)) % 52 : -1;
    }

    [[nodiscard]] int count_on(std::size_t color, int square) const {
        return static_cast<int>(std::ranges::count_if(places[color], [&](int place) {
            return square >= 0 && square_of(color, place) == square;
        }));
    }

    [[nodiscard]] bool can_move(std::size_t piece, int die) const {
        const int from = places[mover][piece];
        const int to = from == 0 ? 1 : from + die;
        bool is_free = to <= 57 && (from > 0 || die == 6) && (die < 6 || sixes < 2);
        for (int place = from + 1; place <= to && !is_indian; ++place) {
            for (std::size_t color = 0; color < 4; ++color) {
                is_free =
                    is_free && (color == mover || count_on(color, square_of(mover, place)) < 2);
            }
        }
        return is_free;
    }

    /// Returns whether the move earns a roll.
    bool move(std::size_t piece, int die) {
        int& place = places[mover][piece];
        place = place == 0 ? 1 : place + die;
        const int square = square_of(mover, place);
        bool has_hit = false;
        const bool is_safe = is_indian && (square % 13 == 0 || square % 13 == 8);
        for (std::size_t color = 0; color < 4 && !is_safe; ++color) {
            if (color != mover && count_on(color, square) == 1) {
                std::ranges::replace_if(
                    places[color], [&](int each) { return square_of(color, each) == square; }, 0);
                has_hit = true;
            }
        }
        return is_indian && (has_hit || place == 57);
    }

    void end_roll(int die, bool has_bonus) {
        sixes = die == 6 ? sixes + 1 : 0;
        if (sixes == 3 || (die != 6 && !has_bonus)) {
            mover = (mover + 1) % 4;
            sixes = 0;
        }
    }
};

void expect_same_game(bool is_indian, Random& random) {
    NaiveLudo naive{is_indian};
    Position position = Position::initial({.house = presets.at(is_indian ? 2 : 1).rules});
    while (!position.is_over()) {
        ASSERT_EQ(index_of(position.mover), naive.mover) << to_text(position);
        const int die = random.between(1, six);
        for (std::size_t piece = 0; piece < pieces_each; ++piece) {
            ASSERT_EQ(position.can_move(piece, die), naive.can_move(piece, die))
                << to_text(position) << ' ' << die;
        }
        position = position.after_roll(die);
        bool has_bonus = false;
        if (!position.must_roll()) {
            const std::size_t piece = random.pick(position.movable(die));
            position = position.after_move(piece);
            has_bonus = naive.move(piece, die);
        }
        naive.end_roll(die, has_bonus);
        for (const PlayerColor color : all_colors) {
            ASSERT_TRUE(std::ranges::equal(position.pieces[color], naive.places[index_of(color)]))
                << to_text(position);
        }
    }
}

TEST(LudoPresets, PlayAsASecondImplementationDoes) {
    Random random{1};
    for (int game = 0; game < 60; ++game) {
        expect_same_game(game % 2 == 0, random);
    }
}

std::vector<HouseRules> every_set_of_switches() {
    std::vector<HouseRules> all{{}};
    for (const RuleSwitch& rule_switch : rule_switches()) {
        std::vector<HouseRules> longer;
        for (const HouseRules rules : all) {
            for (const RuleSwitch::Setting& setting : rule_switch.settings) {
                longer.push_back(rules | setting.rules);
            }
        }
        all = std::move(longer);
    }
    return all;
}

TEST(LudoSwitches, InEveryCombinationGiveAGameThatEndsAndReadsBack) {
    Random random{2};
    ASSERT_EQ(every_set_of_switches().size(), 576U);
    const Options other_rules =
        resolve_options(option_specs(), {{"stars", "none"}, {"length", "quick"}}, Frontend::Screen);
    for (const HouseRules house : every_set_of_switches()) {
        Position position = Position::initial({.is_quick = random.percent(80), .house = house});
        for (int ply = 0; !position.is_over(); ++ply) {
            ASSERT_LT(ply, 20'000);
            position = position.must_roll()
                           ? position.after_roll(random.between(1, six))
                           : position.after_move(random.pick(position.movable(position.die)));
            if (random.percent(1)) {
                ASSERT_TRUE(read_position(to_text(position), other_rules) == position)
                    << to_text(position);
            }
        }
    }
}

TEST(LudoSwitches, LeaveTheBestPlayerAndTheAnalystAbleToSeeAHit) {
    for (const char* const rules :
         {"rules=classic", "rules=indian", "rules=classic stars=fly safe=repel",
          "rules=danish pairs=share bonus=roll six=once"}) {
        const Match match = testing::match_of(
            game(), fmt::format("{} green=20,4,57,57 blue=50,57,57,57 die=4", rules));
        EXPECT_EQ(match.state().move_text(ComputerPlayer{}.choose(match, {}).move), "p0") << rules;
        const Comparison comparison =
            make_analyst()->compare(match, match.state().read_move("p1"), 1, {});
        EXPECT_GT(comparison.best.win_chance, comparison.played.win_chance + 0.15) << rules;
    }
}

TEST(LudoSwitches, AreRefusedUnderLudopysRules) {
    EXPECT_THAT(testing::error_of([] {
                    return testing::match_of(game(), "", "",
                                             {{"rules", "ludopy-1.5"}, {"pairs", "block"}});
                }),
                ::testing::HasSubstr("takes no house rule such as pairs"));
}

TEST(LudoSwitches, HoldInFastRandomGames) {
    // Each then needs a 1, so whoever rolls first wins six times in eleven.
    const auto green_wins = [](const char* rules) {
        std::vector<std::optional<Seat>> winners(3000);
        const Match match = testing::match_of(
            game(), fmt::format("{} green=57,57,56,56 blue=57,57,57,56 die=1", rules));
        play_at_random(position_of(match.state()), 1, 0, winners);
        return static_cast<double>(std::ranges::count(winners, Seat::First)) / 3000;
    };
    EXPECT_NEAR(green_wins("rules=classic six=once"), 5.0 / 11, 0.03);
    EXPECT_NEAR(green_wins("rules=indian six=once"), 6.0 / 11, 0.03);
}

}  // namespace parlor::ludo::house_rules_test
