#include <gmock/gmock.h>

#include "engine/checkers/tables/retrograde.hpp"
#include "engine/checkers/tables/run_table.hpp"
#include "engine/draughts/position_text.hpp"
#include "tests/engine/checkers/tables/sampling.hpp"

namespace parlor::checkers::endgame {
namespace {

TEST(EndgameNumbering, CountsThePublishedPositions) {
    EXPECT_THAT((std::array{position_count(2), position_count(3), position_count(4),
                            position_count(5), position_count(6)}),
                ::testing::ElementsAre(3'488, 196'032, 6'209'316, 139'450'808, 2'426'085'676));
}

TEST(EndgameNumbering, GivesEachPositionOneBit) {
    for (int pieces = 2; pieces <= 4; ++pieces) {
        std::uint64_t bits = 0;
        for (int ours = 1; ours < pieces; ++ours) {
            const SidePlacements movers{ours};
            const SidePlacements waiters{pieces - ours};
            const PositionMatrix positions{movers, waiters, {}};
            for (const BitMatrix* const matrix : {&positions.calm(), &positions.forced()}) {
                for (std::size_t strip = 0; strip < matrix->strips(); ++strip) {
                    for (const Word word : matrix->strip(strip)) {
                        bits += static_cast<std::uint64_t>(std::popcount(word));
                    }
                }
            }
        }
        EXPECT_EQ(bits, position_count(pieces));
    }
}

std::optional<int> distance_by_look_ahead(const EndgameTables& tables, const Position& position) {
    std::optional<int> quickest_win;
    std::optional<int> slowest_loss = 0;
    for (const Route& route : legal_routes(position)) {
        const std::optional<int> rest = tables.plies(position.after(route));
        if (rest && *rest % 2 == 0) {
            quickest_win = std::min(quickest_win.value_or(*rest + 1), *rest + 1);
        }
        slowest_loss =
            rest && slowest_loss ? std::optional{std::max(*slowest_loss, *rest + 1)} : std::nullopt;
    }
    return quickest_win ? quickest_win : slowest_loss;
}

TEST(EndgameDistances, AgreeWithALookAhead) {
    const EndgameTables tables;
    Random random{1};
    for (int sample = 0; sample < 9'000; ++sample) {
        const Position position = random_position(2 + sample % 3, random);
        ASSERT_EQ(tables.plies(position), distance_by_look_ahead(tables, position))
            << to_fen(position);
        ASSERT_EQ(tables.verdict(position), verdict_by_look_ahead(tables, position));
    }
}

TEST(EndgameDistances, TheLongestWinOfTwoAgainstTwoIs109Plies) {
    const SidePlacements placements{2};
    int longest = 0;
    for (std::size_t column = 0; column < placements.size(); ++column) {
        const SidePlacement white = placements[column].turned();
        for (std::size_t row = 0; row < placements.size(); ++row) {
            const Position position = facing(placements[row], white);
            if ((position.black | position.white).size() == 4) {
                longest = std::max(longest, distance_to_end(position).value_or(0));
            }
        }
    }
    EXPECT_EQ(longest, 109);
}

TEST(EndgameTables, KnowNothingOfMorePieces) {
    const EndgameTables tables;
    const Position position = read_position("B:WK30,K31:BK1,K2,K3");
    EXPECT_EQ(tables.most_pieces(), 4);
    EXPECT_EQ(tables.verdict(position), std::nullopt);
    EXPECT_EQ(tables.plies(position), std::nullopt);
}

TEST(EndgameRuns, KeepEveryNeededVerdictAndTheirExactLength) {
    Random random{3};
    RunWriter writer;
    std::vector<std::optional<Verdict>> wanted;
    for (int run = 0; run < 300; ++run) {
        const auto verdict = static_cast<Verdict>(random.below(3));
        for (auto left = 1 + random.below(run % 50 == 0 ? 40'000 : 60); left > 0; --left) {
            const bool is_needed = random.percent(70);
            wanted.push_back(is_needed ? std::optional{verdict} : std::nullopt);
            writer.add(is_needed ? 1 : 0, verdict != Verdict::Win ? 1 : 0,
                       verdict == Verdict::Loss ? 1 : 0, 1);
        }
    }
    const std::string runs = std::move(writer).finish();
    const auto size = static_cast<std::uint32_t>(wanted.size());
    const RunTable table = RunTable::of(runs, size).value();
    for (std::uint32_t place = 0; place < size; ++place) {
        ASSERT_TRUE(!wanted[place] || table.at(place) == wanted[place]) << place;
    }
    EXPECT_LT(runs.size(), 400);
    EXPECT_FALSE(RunTable::of(runs, size - 1));
    EXPECT_FALSE(RunTable::of(runs, size + 1));
}

}  // namespace
}  // namespace parlor::checkers::endgame
