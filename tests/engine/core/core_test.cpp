#include <array>

#include <gmock/gmock.h>

#include "engine/checkers/game.hpp"
#include "engine/core/options.hpp"
#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/play.hpp"

namespace parlor {
namespace {

using ::testing::ElementsAre;
using testing::error_of;
using ::testing::HasSubstr;

TEST(Text, SplitsAndQuotes) {
    EXPECT_THAT(split("a,,b", ','), ElementsAre("a", "", "b"));
    EXPECT_THAT(words(" (1, 2)\t3\r", "(),"), ElementsAre("1", "2", "3"));
    EXPECT_EQ(one_of({"a", "b", "c"}), "a, b or c");
    EXPECT_EQ(in_quotes("a\nb\xff"), "'a\\x0ab\\xff'");
    EXPECT_LT(in_quotes(std::string(1'000'000, 'x')).size(), 60U);
}

TEST(Text, ReadsOnlyWholeNumbersInRange) {
    EXPECT_EQ(read_integer("10", "level", 1, 10), 10);
    for (const char* const bad : {"", "0", "11", "1.5", "1x", "99999999999999999999"}) {
        EXPECT_THAT(error_of([&] { return read_integer(bad, "level", 1, 10); }),
                    HasSubstr("level must be a whole number from 1 to 10"));
    }
}

TEST(Random, IsSplitMix64) {
    Random random{1234567};
    EXPECT_EQ(random.next(), 6457827717110365317ULL);
    EXPECT_EQ(random.next(), 3203168211198807973ULL);
}

TEST(Random, StreamsRollAFairDie) {
    std::array<int, 6> counts{};
    for (std::uint64_t roll = 0; roll < 60'000; ++roll) {
        ++counts.at(Random::stream(1, roll).below(6));
    }
    for (const int count : counts) {
        EXPECT_NEAR(count, 10'000, 350);
    }
}

TEST(Options, FillDefaultsAndGiveTheRange) {
    const std::vector<OptionSpec> specs{
        {"size", "Size", OptionSpec::Kind::Size, "6", {}, 3, 12},
        {"count", "Count", OptionSpec::Kind::Number, "8", {}, 3, 1000, 40},
        {"pace", "Pace", OptionSpec::Kind::Choice, "slow", {{"slow", "Slow"}, {"fast", "Fast"}}}};
    const auto fault = [&](const Options& given) {
        return error_of([&] { return resolve_options(specs, given, Frontend::Screen); });
    };
    const Options options =
        resolve_options(specs, {{"size", "5X3"}, {"count", "41"}}, Frontend::Protocol);
    EXPECT_EQ(options, (Options{{"size", "5x3"}, {"count", "41"}, {"pace", "slow"}}));
    EXPECT_EQ(size_option(options, "size"), (Extent{5, 3}));
    EXPECT_THAT(fault({{"size", "5x13"}}), HasSubstr("from 3 to 12"));
    EXPECT_THAT(fault({{"count", "41"}}), HasSubstr("from 3 to 40"));
    EXPECT_THAT(fault({{"pace", "x"}}), HasSubstr("slow or fast"));
    EXPECT_THAT(fault({{"x", "1"}}), HasSubstr("size, count or pace"));
}

TEST(Match, KeepsTheFutureUntilAnotherMoveIsPlayed) {
    Match match = testing::match_of(checkers::game(), "", "11-15 22-18 15x22");
    match.go_to(1);
    EXPECT_EQ(match.length(), 3U);
    match.play("23-19");
    EXPECT_EQ(match.length(), 2U);
}

TEST(Match, AConclusionHoldsOnlyAtTheEnd) {
    Match match = testing::match_of(checkers::game(), "", "11-15");
    match.conclude({Seat::First, "White resigned."});
    EXPECT_EQ(error_of([&] { match.play("22-18"); }), "the game is over: White resigned.");
    match.go_to(0);
    EXPECT_FALSE(match.outcome());
    match.play("9-13");
    EXPECT_FALSE(match.outcome());
}

}  // namespace
}  // namespace parlor
