#include "engine/checkers/tables/play.hpp"

#include <gtest/gtest.h>

#include "engine/checkers/score.hpp"
#include "engine/draughts/position_text.hpp"
#include "tests/engine/checkers/tables/sampling.hpp"
#include "tests/support/play.hpp"

namespace parlor::checkers::endgame {
namespace {

Verdict verdict_in(const Match& match) {
    return verdict_of(distance_to_end(position_of(match.state())));
}

/// Both sides play from the tables. The winner must keep the verdict and every promise of a win.
bool is_won_in_play(Match match) {
    const Seat winner = match.state().turn().seat;
    bool is_promised = false;
    while (!match.outcome()) {
        const bool is_winner = match.state().turn().seat == winner;
        EXPECT_EQ(verdict_in(match), is_winner ? Verdict::Win : Verdict::Loss);
        const Decision decision = endgame_decision(match, {.seed = match.ply()}).value();
        is_promised = is_promised || decision.score != 0;
        match.play(decision.move);
    }
    const bool is_won = match.outcome()->winner == winner;
    EXPECT_EQ(is_won, is_promised) << match.state_at(0)->text();
    return is_won;
}

Position won_position(Split split, int shortest, Random& random) {
    while (true) {
        const Position position = random_position(split, random);
        const std::optional<int> distance = distance_to_end(position);
        if (verdict_of(distance) == Verdict::Win && distance >= shortest) {
            return position;
        }
    }
}

int wins_among(int games, const std::vector<Split>& splits, int shortest) {
    Random random{5};
    int wins = 0;
    for (int played = 0; played < games; ++played) {
        const Position start = won_position(random.pick(splits), shortest, random);
        wins += is_won_in_play(match_at(start)) ? 1 : 0;
    }
    return wins;
}

TEST(EndgamePlay, WinsWonEndings) {
    EXPECT_EQ(wins_among(30, {{2, 1}, {2, 2}, {3, 1}}, 1), 30);
    EXPECT_EQ(wins_among(2, {{2, 2}}, no_progress_plies), 2);
}

TEST(EndgamePlay, DISABLED_WinsAThousandWonEndings) {
    EXPECT_EQ(wins_among(1000, {{2, 1}, {2, 2}, {3, 1}}, 1), 1000);
    EXPECT_EQ(wins_among(1000, {{2, 2}}, no_progress_plies), 1000);
}

/// A won position of three pieces, after so many aimless moves by kings.
Match after_wandering(std::size_t plies, Random& random) {
    while (true) {
        Match match{game(), match_at(random_position(3, random)).state_at(0),
                    Match::CountedDraws::Ignored};
        for (int tries = 0; tries < 400 && match.ply() < plies && !match.outcome(); ++tries) {
            const Position& position = position_of(match.state());
            const Route route = random.pick(legal_routes(position));
            if (position.is_reversible(route) && !must_capture(position.after(route))) {
                match.play(to_move(route));
            }
        }
        if (match.ply() < plies || verdict_in(match) != Verdict::Win) {
            continue;
        }
        Match counted{game(), match.state_at(0)};
        while (counted.ply() < plies && !counted.outcome()) {
            counted.play(match.move_at(counted.ply()));
        }
        if (!counted.outcome()) {
            return counted;
        }
    }
}

/// By trying every line: is the game won, or its count of plies restarted, before it is drawn? No
/// win of three pieces takes 80 plies, so after a restart the verdict holds.
bool wins_by_the_rules(std::vector<Position>& line, Side winner) {
    const Position position = line.back();
    const RouteList routes = legal_routes(position);
    const bool winner_moves = position.mover == winner;
    const bool is_won =
        verdict_of(distance_to_end(position)) == (winner_moves ? Verdict::Win : Verdict::Loss);
    if (!is_won || routes.empty() || line.size() == 1) {
        return is_won;
    }
    if (line.size() > no_progress_plies || std::ranges::count(line, position) >= 3) {
        return false;
    }
    const bool found = std::ranges::any_of(routes, [&](const Route& route) {
        std::vector<Position> next = position.is_reversible(route) ? line : std::vector<Position>{};
        next.push_back(position.after(route));
        return wins_by_the_rules(next, winner) == winner_moves;
    });
    return found == winner_moves;
}

TEST(EndgamePlay, FindsALineThatTheRulesAllowWhereverThereIsOne) {
    Random random{6};
    int detours = 0;
    int hopeless = 0;
    for (int sample = 0; sample < 40; ++sample) {
        const Match match = after_wandering(no_progress_plies - 1 - random.below(5), random);
        std::vector<Position> line;
        for (std::size_t ply = 0; ply <= match.ply(); ++ply) {
            line.push_back(position_of(*match.state_at(ply)));
        }
        const bool is_possible = wins_by_the_rules(line, line.back().mover);
        EXPECT_EQ(is_won_in_play(match), is_possible) << match.state().text();
        hopeless += is_possible ? 0 : 1;
        detours += endgame_decision(match, {})->depth > distance_to_end(line.back()) ? 1 : 0;
    }
    EXPECT_GT(detours, 0);
    EXPECT_GT(hopeless, 0);
}

TEST(EndgamePlay, StepsRoundAThirdRepetition) {
    // Twice, the quickest move is played, answered, and both are taken back.
    Match match = testing::match_of(game(), "B:WK32:BK1,K2");
    const std::vector<Move> line = endgame_decision(match, {})->line;
    const auto back = [](Move move) {
        const Route route = to_route(move);
        return to_move(Route::step(route.to, reversed(static_cast<Direction>(route.directions))));
    };
    for (const Move move :
         {line[0], line[1], back(line[0]), back(line[1]), line[0], line[1], back(line[0])}) {
        match.play(move);
    }
    // Now the loser can draw by taking its move back too.
    const Decision escape = endgame_decision(match, {}).value();
    EXPECT_EQ(escape.move, back(line[1]));
    EXPECT_EQ(escape.score, 0);

    match.go_to(match.ply() - 1);
    EXPECT_TRUE(is_won_in_play(match));
}

TEST(EndgamePlay, ScoresTheDistanceAndResistsLongest) {
    Match match = testing::match_of(game(), "B:WK32:BK1,K2");
    for (int left = distance_to_end(position_of(match.state())).value(); left > 0; --left) {
        const Decision decision = endgame_decision(match, {}).value();
        EXPECT_EQ(decision.score, left % 2 == 1 ? win_score - left : loss_in(left));
        EXPECT_EQ(std::ssize(decision.line), left);
        match.play(decision.move);
    }
    EXPECT_EQ(match.outcome().value().winner, Seat::First);
}

TEST(EndgamePlay, LeavesTheFewestSafeRepliesInADraw) {
    const auto safe_replies = [](const Position& position) {
        return std::ranges::count_if(legal_routes(position), [&](const Route& reply) {
            return !distance_to_end(position.after(reply));
        });
    };
    Random random{7};
    for (int checked = 0; checked < 200;) {
        const Position position = random_position(Split{2, 2}, random);
        if (distance_to_end(position)) {
            continue;
        }
        ++checked;
        const Move move = endgame_decision(match_at(position), {.seed = random.next()})->move;
        const Position chosen = position.after(to_route(move));
        EXPECT_EQ(distance_to_end(chosen), std::nullopt);
        for (const Route& route : legal_routes(position)) {
            const Position next = position.after(route);
            EXPECT_TRUE(distance_to_end(next) || safe_replies(next) >= safe_replies(chosen));
        }
    }
}

TEST(EndgamePlay, DeclinesWithMorePiecesOrTheTablesOff) {
    EXPECT_FALSE(endgame_decision(testing::match_of(game()), {}));
    EXPECT_FALSE(
        endgame_decision(testing::match_of(game(), "B:WK32:BK1,K2"), {{.use_tables = false}}));
}

TEST(EndgameProofs, ComeFromTheTablesUnlessTheyAreOff) {
    Random random{8};
    for (int sample = 0; sample < 200; ++sample) {
        const Position position = random_position(4, random);
        if (legal_routes(position).empty()) {
            continue;
        }
        const std::optional<int> distance = distance_to_end(position);
        const Proof proof = game().solver()->solve(CheckersState{position}, {}).value();
        EXPECT_EQ(proof.verdict, verdict_of(distance));
        EXPECT_EQ(proof.plies, distance);
        EXPECT_EQ(distance_to_end(position.after(to_route(proof.move))),
                  distance ? std::optional{*distance - 1} : std::nullopt);
    }
    const CheckersState drawn{read_position("B:WK32:BK1")};
    EXPECT_EQ(game().solver()->solve(drawn, {}).value().verdict, Verdict::Draw);
    EXPECT_FALSE(game().solver()->solve(drawn, {{.nodes = 2'000, .use_tables = false}}));
}

TEST(EndgameProofs, FollowCapturesIntoTheTables) {
    // Black must take one of five pieces, which leaves two kings each.
    const CheckersState state{read_position("B:WK6,K28,K32:BK1,K5")};
    const Proof proof = game().solver()->solve(state, {}).value();
    EXPECT_EQ(proof.verdict, Verdict::Draw);
    EXPECT_EQ(state.move_text(proof.move), "1x10");
}

}  // namespace
}  // namespace parlor::checkers::endgame
