#include <gmock/gmock.h>

#include "engine/checkers/evaluation/evaluator.hpp"
#include "engine/checkers/score.hpp"
#include "engine/draughts/moves.hpp"
#include "engine/draughts/position_text.hpp"
#include "tests/support/errors.hpp"

namespace parlor::checkers {
namespace {

/// Every position of some seeded random games.
std::vector<Position> wandering_positions() {
    std::vector<Position> positions;
    Random random{5};
    for (int round = 0; round < 8; ++round) {
        for (Position p = Position::initial(); !legal_routes(p).empty() && !random.percent(1);
             p = p.after(random.pick(legal_routes(p)))) {
            positions.push_back(p);
        }
    }
    return positions;
}

TEST(CheckersEvaluation, IsTheSameForBothColors) {
    const auto turned = [](SquareSet squares) {
        SquareSet result{};
        for (const Square square : squares) {
            result |= SquareSet::numbered(square_count + 1 - number_of(square));
        }
        return result;
    };
    for (Evaluator evaluator : {Evaluator{&Weights::built_in()}, Evaluator{nullptr}}) {
        for (const Position& p : wandering_positions()) {
            const Position mirror{turned(p.white), turned(p.black), turned(p.kings),
                                  other(p.mover)};
            EXPECT_EQ(evaluator.score(p), evaluator.score(mirror)) << to_fen(p);
        }
    }
}

TEST(CheckersEvaluation, EveryKernelStepByStepAgreesWithThePortableOneAfresh) {
    for (const Kernel& kernel : usable_kernels()) {
        for (const Network& network : Weights::built_in().phases) {
            std::vector<Accumulator> running(2, Accumulator::of_empty_board(network));
            for (const Position& position : wandering_positions()) {
                const Inputs inputs = Inputs::of(position);
                Accumulator fresh = Accumulator::of_empty_board(network);
                ASSERT_EQ(kernel.run(network, inputs, running[inputs.turning % 2]),
                          usable_kernels().front().run(network, inputs, fresh))
                    << kernel.name << ' ' << to_fen(position);
            }
        }
    }
}

TEST(CheckersEvaluation, CountsAManAsAboutAHundred) {
    Evaluator evaluator{&Weights::built_in()};
    EXPECT_NEAR(evaluator.score(Position::initial()), 0, 15);
    const int one_up = evaluator.score(read_position("B:W21-28,30-32:B1-12"));
    EXPECT_NEAR(one_up, man_value, 50);
    EXPECT_GT(evaluator.score(read_position("B:W21-26,30-32:B1-12")), one_up);
}

TEST(CheckersEvaluation, AScoreTurnsBackIntoItsOutput) {
    for (const double output : {-2.5, -0.4, 0.0, 0.9, 1.6}) {
        EXPECT_NEAR(output_of_score(score_of_output(static_cast<int>(100 * output))), output,
                    0.011);
    }
}

TEST(CheckersWeights, AreWrittenAsTheyAreReadAndRefusedIfCutShort) {
    const std::string bytes = Weights::built_in().to_bytes();
    EXPECT_LE(bytes.size(), 2'000'000U);
    EXPECT_TRUE(Weights::from_bytes(bytes)->to_bytes() == bytes);
    EXPECT_THAT(testing::error_of([&] { return Weights::from_bytes(bytes.substr(0, 5000)); }),
                ::testing::HasSubstr("bytes, not"));
    EXPECT_THAT(testing::error_of([&] { return Weights::from_bytes(bytes.substr(1)); }),
                ::testing::HasSubstr("version 1"));
}

}  // namespace
}  // namespace parlor::checkers
