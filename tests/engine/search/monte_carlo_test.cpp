#include <gmock/gmock.h>

#include "engine/search/monte_carlo_player.hpp"

namespace parlor {
namespace {

/// One moment of a game that is written out in full. Move n leads to step number `next[n]`.
struct Step {
    Turn turn{};
    std::vector<std::size_t> next{};
    std::optional<Seat> winner{};
};

using Script = std::vector<Step>;

class ScriptedState : public State {
public:
    ScriptedState(const Script& script, std::size_t step) : script_{&script}, step_{script[step]} {}

    [[nodiscard]] std::vector<std::string> seat_names() const override {
        return {"north", "east", "south", "west"};
    }
    [[nodiscard]] Turn turn() const override { return step_.turn; }
    [[nodiscard]] std::optional<Outcome> outcome() const override {
        return step_.next.empty() ? std::optional{Outcome{step_.winner, "Over."}} : std::nullopt;
    }
    [[nodiscard]] std::vector<Move> legal_moves() const override {
        std::vector<Move> moves;
        moves.reserve(step_.next.size());
        for (std::size_t code = 0; code < step_.next.size(); ++code) {
            moves.push_back({code});
        }
        return moves;
    }
    [[nodiscard]] StatePtr after(Move move) const override {
        return std::make_shared<ScriptedState>(*script_, step_.next.at(move.code));
    }
    [[nodiscard]] std::string text() const override { return {}; }
    [[nodiscard]] Diagram diagram() const override { return {Board<Diagram::Tile>{{1, 1}}}; }
    [[nodiscard]] std::string move_text(Move /*move*/) const override { return {}; }
    [[nodiscard]] Move read_move(std::string_view /*text*/) const override { return {}; }

private:
    const Script* script_;
    Step step_;
};

class ScriptedGame final : public Game {
public:
    explicit ScriptedGame(Script script) : script_{std::move(script)} {}

    [[nodiscard]] const GameInfo& info() const override { return info_; }
    [[nodiscard]] StatePtr start(const Options& /*options*/) const override {
        return std::make_shared<ScriptedState>(script_, 0);
    }
    [[nodiscard]] StatePtr read_position(std::string_view /*text*/,
                                         const Options& options) const override {
        return start(options);
    }

private:
    GameInfo info_{"scripted", "Scripted"};
    Script script_;
};

Decision decision_in(const Script& script, const Request& request = {{.nodes = 500}}) {
    const ScriptedGame game{script};
    return MonteCarloPlayer{}.choose({game, game.start({})}, request);
}

Step won_by(Seat seat) {
    return {.winner = seat};
}

TEST(MonteCarlo, ExpectsEachOfFourSeatsToPlayForItself) {
    // Random play favours move 0, but there the third seat can win. After move 1 the fourth seat
    // cannot win, and settles for the draw.
    const Decision decision = decision_in({{{Seat::First}, {1, 2}},
                                           {{Seat::Third}, {3, 3, 3, 4}},
                                           {{Seat::Fourth}, {4, 4, 5}},
                                           won_by(Seat::First),
                                           won_by(Seat::Third),
                                           {}});
    EXPECT_THAT(decision.line, ::testing::ElementsAre(Move{1}, Move{2}));
    EXPECT_NEAR(decision.win_chance, 0.25, 0.1);
}

TEST(MonteCarlo, PlansTwoMovesInARow) {
    const Decision decision = decision_in({{{Seat::First}, {1, 2}},
                                           {},
                                           {{Seat::First}, {3, 3, 4, 3}},
                                           won_by(Seat::Second),
                                           won_by(Seat::First)});
    EXPECT_THAT(decision.line, ::testing::ElementsAre(Move{1}, Move{2}));
}

TEST(MonteCarlo, AveragesOverChanceInsteadOfChoosingTheRoll) {
    const Decision decision = decision_in({{{Seat::First}, {1, 2}},
                                           {{Seat::First, true}, {3, 4, 4}},
                                           {{Seat::First, true}, {3, 3, 4}},
                                           won_by(Seat::First),
                                           won_by(Seat::Second)});
    EXPECT_EQ(decision.move, Move{1});
    EXPECT_NEAR(decision.win_chance, 2.0 / 3, 0.07);
}

TEST(MonteCarlo, TriesEveryMoveBeforeRepeatingOne) {
    for (std::size_t winning = 0; winning < 12; ++winning) {
        Script script{{{}, std::vector<std::size_t>(12, 1)}, {}, won_by(Seat::First)};
        script[0].next[winning] = 2;
        EXPECT_EQ(decision_in(script, {{.nodes = 12}, winning}).move, Move{winning});
    }
}

TEST(MonteCarlo, CallsAnEndlessGameADraw) {
    EXPECT_EQ(decision_in({{{}, {0, 0}}}, {{.nodes = 2}}).win_chance, 0.25);
}

TEST(MonteCarlo, KeepsToItsLimits) {
    const Script script{{{}, {1, 1}}, {{}, {2, 2}}, {}};
    EXPECT_EQ(decision_in(script, {{.nodes = 77}}).nodes, 77U);
    EXPECT_EQ(decision_in(script, {{.level = 3}}).nodes, 25U);
    EXPECT_EQ(decision_in(script, {{.level = 3, .depth = 1}}).depth, 1);
    const std::stop_source stopped;
    stopped.request_stop();
    EXPECT_EQ(decision_in(script, {.stop = stopped.get_token()}).nodes, 1U);
}

TEST(MonteCarlo, PlaysWhereTheMovesWouldNotFitInMemory) {
    /// Of a million million moves, those with odd numbers win.
    struct VastState final : ScriptedState {
        using ScriptedState::ScriptedState;
        [[nodiscard]] std::vector<Move> legal_moves() const override { throw std::bad_alloc{}; }
        [[nodiscard]] std::uint64_t move_count() const override { return 1'000'000'000'000; }
        [[nodiscard]] Move nth_move(std::uint64_t index) const override { return {index}; }
        [[nodiscard]] StatePtr after(Move move) const override {
            return ScriptedState::after({move.code % 2});
        }
    };
    const Script script{{{}, {1, 2}}, won_by(Seat::Second), won_by(Seat::First)};
    const ScriptedGame game{script};
    const Match match{game, std::make_shared<VastState>(script, 0)};
    EXPECT_EQ(MonteCarloPlayer{}.choose(match, {{.nodes = 20}}).move.code % 2, 1U);
}

}  // namespace
}  // namespace parlor
