#include <gmock/gmock.h>

#include "engine/checkers/classic_player.hpp"
#include "engine/checkers/computer_player.hpp"
#include "engine/checkers/evaluation/evaluator.hpp"
#include "engine/checkers/score.hpp"
#include "engine/draughts/moves.hpp"
#include "tests/support/draughts.hpp"

namespace parlor::checkers {
namespace {

class CheckersUnderRules : public testing::EveryRuleSet {
protected:
    /// Every position of two seeded random games.
    static std::vector<Position> positions() {
        std::vector<Position> found;
        Random random{5};
        for (int round = 0; round < 2; ++round) {
            for (Position p = Position::initial_under({GetParam()});
                 !legal_routes(p).empty() && found.size() < 400;
                 p = p.after(random.pick(legal_routes(p)))) {
                found.push_back(p);
            }
        }
        return found;
    }

    static SquareSet turned(SquareSet squares) {
        const Geometry& board = rules().geometry;
        SquareSet result{};
        for (const Square square : squares) {
            result |= SquareSet{
                board.square_with_index(board.square_count() - 1 - board.index_of(square))};
        }
        return result;
    }
};

TEST_P(CheckersUnderRules, TheEvaluationIsTheSameForBothColors) {
    Evaluator evaluator = Evaluator::built_in();
    for (const Position& p : positions()) {
        const Position mirror{turned(p.white), turned(p.black), turned(p.kings), other(p.mover),
                              p.variant};
        EXPECT_EQ(evaluator.score(p), evaluator.score(mirror)) << to_fen(p);
    }
}

TEST_P(CheckersUnderRules, TheStartIsEvenAndAManIsALead) {
    Position position = Position::initial_under({GetParam()});
    Evaluator evaluator = Evaluator::built_in();
    EXPECT_NEAR(evaluator.score(position), 0, 20);
    position.white -= SquareSet{*position.white.begin()};
    EXPECT_GT(evaluator.score(position) * (position.mover == Side::Black ? 1 : -1), 40);
}

TEST_P(CheckersUnderRules, TheComputerBeatsClassic) {
    Match match = testing::match_under(rules().name);
    while (!match.outcome()) {
        match.play(match.state().turn().seat == Seat::Second
                       ? ComputerPlayer{}.choose(match, {{.level = 8}, match.ply()}).move
                       : ClassicPlayer{}.choose(match, {{.level = 2}, match.ply()}).move);
    }
    EXPECT_EQ(match.outcome()->winner, Seat::Second);
}

INSTANTIATE_TEST_SUITE_P(RuleSets, CheckersUnderRules, ::testing::ValuesIn(all_rule_sets),
                         testing::EveryRuleSet::name_of);

TEST(CheckersEvaluation, EveryKernelAgreesOnTheLargeBoard) {
    const Variant variant = testing::variant_named("international");
    const LargeWeights& weights = LargeWeights::built_in_for(variant.rule_set);
    for (const Kernel& kernel : usable_kernels()) {
        Evaluator running = Evaluator::with_large(weights, kernel);
        Random random{5};
        Position position = Position::initial_under(variant);
        for (int ply = 0; ply < 120 && !legal_routes(position).empty(); ++ply) {
            ASSERT_EQ(running.score(position),
                      Evaluator::with_large(weights, usable_kernels().front()).score(position))
                << kernel.name << ' ' << to_fen(position);
            position = position.after(random.pick(legal_routes(position)));
        }
    }
}

TEST(CheckersLevels, FinishAgainstALoneFlyingKing) {
    for (const auto& [rules, fen] : {std::pair{"international", "W:WK47,K48,K49,K50:BK5"},
                                     {"russian", "W:WKc1,Ke1,Kg1,Kh2:BKh8"},
                                     {"pool", "B:WK29:BK1,K2,K3,K5"},
                                     {"spanish", "W:WK2,K3,K4,K8:BK32"},
                                     {"czech", "W:WKc1,Ke1,Kg1,Kh2:BKh8"},
                                     {"italian", "W:WK29,K30:BK1"}}) {
        for (const int winners_level : {1, 6}) {
            Match match = testing::match_under(rules, fen);
            while (!match.outcome()) {
                const int level = match.state().turn().seat == Seat::First ? winners_level : 9;
                match.play(ComputerPlayer{}.choose(match, {{.level = level}, match.ply()}).move);
            }
            EXPECT_EQ(match.outcome()->winner, Seat::First) << rules << ' ' << winners_level;
        }
    }
}

TEST(CheckersSearch, SeesThatAMansMoveDoesNotRestartTheCountOfAnEnding) {
    const Match match = testing::match_under(
        "russian", "W:WKc1,Ke1,Kg1,h2:BKh8",
        "e1-h4 h8-c3 h4-e1 c3-e5 e1-g3 e5-f6 g1-f2 f6-h4 c1-h6 h4-f6 h6-d2 f6-h4 d2-c3 h4-e7 "
        "c3-e1 e7-a3 f2-b6 a3-e7 b6-d4 e7-g5 d4-c5 g5-c1 g3-d6 c1-a3 e1-b4 a3-c1 h2-g3 c1-a3");
    const Request request{{.nodes = 50'000, .use_tables = false}};
    EXPECT_LT(ComputerPlayer{}.choose(match, request).score, man_value);
    const Match with_time = testing::match_under("russian", match.state().text());
    EXPECT_TRUE(is_decisive(ComputerPlayer{}.choose(with_time, request).score));
}

TEST(CheckersSearch, KeepsToItsNodesOnABoardFullOfCaptures) {
    const Match match =
        testing::match_under("international", "W:W16-20,26-30,36-40,46-50:B1-5,11-15,21-25,31-35");
    EXPECT_LT(ComputerPlayer{}.choose(match, {{.nodes = 5'000}}).nodes, 10'000U);
}

}  // namespace
}  // namespace parlor::checkers
