#include "engine/ludo/network.hpp"

#include <bit>
#include <numeric>

#include <gmock/gmock.h>

#include "assets/embedded.hpp"
#include "engine/core/random.hpp"
#include "engine/ludo/game.hpp"
#include "engine/ludo/position_text.hpp"
#include "engine/ludo/seating.hpp"
#include "engine/ludo/state.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/play.hpp"

namespace parlor::ludo {
namespace {

Chances learned_chances(std::string_view text) {
    return Network::built_in().chances_of(position_of(testing::match_of(game(), text).state()));
}

/// Every position before a roll, in a random game for all the places under each setup.
std::vector<Position> positions_of_every_kind() {
    std::vector<Position> positions;
    Random random{3};
    for (const RuleSet rule_set : all_rule_sets) {
        for (const int players : {2, 3, 4}) {
            Position position = Position::initial({rule_set, PlayUntil::All, colors_for(players)});
            while (!position.is_over()) {
                positions.push_back(position);
                position = position.after_roll(random.between(1, six));
                if (!position.must_roll()) {
                    position = position.after_move(random.pick(position.movable(position.die)));
                }
            }
        }
    }
    return positions;
}

TEST(LudoNetwork, SharesTheChancesAmongThoseStillRacing) {
    for (const Position& position : positions_of_every_kind()) {
        const Chances chances = Network::built_in().chances_of(position);
        ASSERT_NEAR(std::reduce(chances.values.begin(), chances.values.end()), 1, 1e-6);
        for (const PlayerColor color : all_colors) {
            ASSERT_EQ(chances[color] > 0, position.is_racing(color)) << to_text(position);
        }
    }
}

TEST(LudoNetwork, GivesTheSameBitsOnEveryMachine) {
    std::uint64_t signature = 0;
    for (const Position& position : positions_of_every_kind()) {
        for (const float chance : Network::built_in().chances_of(position).values) {
            signature = scramble(signature + std::bit_cast<std::uint32_t>(chance));
        }
    }
    // Only new weights may change this.
    EXPECT_EQ(signature, 12539864957821472473U);
}

TEST(LudoNetwork, DoesNotMindWhichPieceOrColorIsWhich) {
    const Chances chances = learned_chances("green=3,20,0,57 yellow=9,9,0,44 turn=green");
    const Chances turned = learned_chances("red=57,0,3,20 green=44,9,0,9 turn=red");
    EXPECT_EQ(chances[PlayerColor::Green], turned[PlayerColor::Red]);
    EXPECT_EQ(chances[PlayerColor::Yellow], turned[PlayerColor::Green]);
}

TEST(LudoNetwork, SeesAThreat) {
    // Green's 42 is Blue's 16.
    const auto green_with_blue_on = [](int place) {
        return learned_chances(
            fmt::format("green=57,57,57,42 blue=57,57,57,{} turn=blue", place))[PlayerColor::Green];
    };
    EXPECT_LT(green_with_blue_on(15), green_with_blue_on(17) - 0.03F);
}

TEST(LudoNetwork, ReadsOnlyWhatItWrites) {
    std::string bytes = Network::built_in().to_bytes();
    EXPECT_TRUE(bytes == embedded_file("ludo/network-1.bin"));
    const auto error = [&] { return testing::error_of([&] { return &Network::in_bytes(bytes); }); };
    bytes.pop_back();
    EXPECT_THAT(error(), ::testing::HasSubstr("bytes, not"));
    bytes[bytes.find('1')] = '2';
    EXPECT_EQ(error(), "this is not a Ludo network of version 1");
}

}  // namespace
}  // namespace parlor::ludo
