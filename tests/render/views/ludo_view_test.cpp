#include <gmock/gmock.h>

#include "engine/ludo/game.hpp"
#include "engine/ludo/move_text.hpp"
#include "engine/ludo/state.hpp"
#include "render/views/ludo/move_animation.hpp"
#include "render/views/ludo/presentation.hpp"
#include "render/views/ludo/view.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/play.hpp"

namespace parlor::ludo {

using namespace render::views::ludo;

namespace {

/// A view with a person to move.
class LudoBoard {
public:
    explicit LudoBoard(std::string_view position, std::string_view moves = "")
        : match{testing::match_of(game(), position, moves)} {}

    [[nodiscard]] Geometry geometry() const { return Geometry{scene}; }
    [[nodiscard]] Point piece(PlayerColor color, std::size_t number) const {
        return geometry().arrange(position_of(match.state()))[color][number].centre;
    }
    [[nodiscard]] Point square(int place) const {
        return geometry().square(PlayerColor::Green, place).centre();
    }

    /// The move, "roll", the refusal, or nothing.
    [[nodiscard]] static std::string told(const Reaction& reaction) {
        if (reaction.move) {
            return to_text(*reaction.move);
        }
        return reaction.rolls ? "roll" : reaction.refusal;
    }
    [[nodiscard]] std::string send(const Input& input) const {
        return told(view->handle(input, scene));
    }
    [[nodiscard]] std::string click(Point at) const { return send({Input::Kind::Press, at}); }

    [[nodiscard]] Image picture() {
        Image image{rounded(scene.area.width), rounded(scene.area.height)};
        view->draw({image, fonts}, scene);
        return image;
    }

    Match match;
    Scene scene{
        .match = match, .theme = themes().front(), .area = {0, 0, 400, 400}, .may_move = true};
    std::unique_ptr<View> view = make_view();
    Fonts fonts;
};

TEST(LudoView, RollsByTheDieOrEnter) {
    const LudoBoard board{""};
    EXPECT_EQ(board.click(board.geometry().die(PlayerColor::Green).centre()), "roll");
    EXPECT_EQ(board.click(board.square(20)), "Roll the die first");
    EXPECT_EQ(board.send({Input::Kind::Confirm}), "roll");
}

TEST(LudoView, PicksEachPieceOfAStackEvenWhenFlipped) {
    LudoBoard board{"green=7,7,7,7 blue=0,0,0,0 die=2"};
    for (const bool is_flipped : {false, true}) {
        board.scene.is_flipped = is_flipped;
        for (std::size_t piece = 0; piece < pieces_each; ++piece) {
            EXPECT_EQ(board.click(board.piece(PlayerColor::Green, piece)),
                      to_text(piece_move(piece)));
        }
    }
}

TEST(LudoView, TakesADestinationForItsPieceAndExplainsRefusals) {
    const LudoBoard board{"green=0,57,3,20 blue=3,0,0,0 die=2"};
    EXPECT_EQ(board.click(board.square(22)), "p3");
    EXPECT_EQ(board.click(board.square(12)), "p2");
    EXPECT_EQ(board.click(board.square(40)), "");
    EXPECT_EQ(board.click(board.piece(PlayerColor::Green, 0)),
              "That piece needs a six to leave home");
    EXPECT_EQ(board.click(board.piece(PlayerColor::Green, 1)), "That piece is already in the goal");
    EXPECT_EQ(board.click(board.piece(PlayerColor::Blue, 0)), "That piece is not yours");
}

TEST(LudoView, TakesTheGoalAsADestinationThoughPiecesAreThere) {
    const LudoBoard board{"green=54,0,57,57 blue=0,0,0,0 die=3"};
    EXPECT_EQ(board.click(board.square(57)), "p0");
}

TEST(LudoView, ArrowsGoRoundTheDifferentMoves) {
    const LudoBoard board{"green=20,3,3,0 blue=0,0,0,0 die=1"};
    for (const char* const expected : {"p1", "p0", "p1"}) {
        EXPECT_EQ(board.send({.kind = Input::Kind::Arrow, .step = {1, 0}}), "");
        EXPECT_EQ(board.view->selection(), expected);
    }
    EXPECT_EQ(board.send({Input::Kind::Confirm}), "p1");
}

TEST(LudoView, ActsAloneOnlyWhenAskedAndWithoutAChoice) {
    const auto automatic = [](std::string_view position, const char* key) {
        LudoBoard board{position};
        board.scene.switches = {key};
        return LudoBoard::told(presentation().policy->automatic(board.scene));
    };
    EXPECT_EQ(automatic("", "auto-roll"), "roll");
    EXPECT_EQ(automatic("", "auto-move"), "");
    EXPECT_EQ(automatic("green=0,0,0,0 blue=0,0,0,0 die=6", "auto-move"), "p0");
    EXPECT_EQ(automatic("green=0,0,0,0 blue=0,0,0,0 die=6", "auto-roll"), "");
    EXPECT_EQ(automatic("green=0,0,0,2 blue=0,0,0,0 die=6", "auto-move"), "");
}

TEST(LudoView, HoveringShowsTheMove) {
    LudoBoard board{"green=3,0,0,0 blue=0,0,0,0 die=2"};
    const Image plain = board.picture();
    const Point star = board.square(12);
    EXPECT_TRUE(board.view->handle({Input::Kind::Motion, board.square(3)}, board.scene).redraws);
    EXPECT_NE(board.picture().row(rounded(star.y))[rounded(star.x)],
              plain.row(rounded(star.y))[rounded(star.x)]);
    EXPECT_TRUE(board.view->handle({Input::Kind::Motion, board.square(30)}, board.scene).redraws);
    EXPECT_TRUE(board.picture() == plain);
}

TEST(LudoView, DrawsEveryMomentOfARollAndAMoveInBothThemes) {
    for (const Theme& theme : themes()) {
        for (const char* const moves : {"d2", "d2 p0"}) {
            LudoBoard board{"green=3,0,0,0 blue=31,38,38,0", moves};
            Scene scene{.match = board.match, .theme = theme, .area = board.scene.area};
            const Seconds span = board.view->animate_last_move(scene).length;
            Image previous;
            for (const double share : {0.0, 0.1, 0.3, 0.6, 0.9}) {
                Image frame{400, 400};
                scene.elapsed = span * share;
                board.view->draw({frame, board.fonts}, scene);
                EXPECT_FALSE(frame == previous) << moves << " at " << share;
                previous = frame;
            }
        }
    }
}

TEST(LudoView, ShowsOnlyLegalMovesOnItsRulesPage) {
    for (const Rule& rule : presentation().help({}).rules) {
        EXPECT_NO_THROW(testing::match_of(game(), rule.position, rule.moves).play(rule.suggestion))
            << rule.heading;
    }
}

TEST(LudoGeometry, NoPieceHidesAnother) {
    // Sixteen on one square, which LUDOpy's rules do not forbid.
    for (const char* const text :
         {"green=7,7,57,57 yellow=3,3,3,0 blue=57,57,57,0 red=1,1,1,1",
          "rules=ludopy-1.5 green=51,51,51,51 yellow=38,38,38,38 blue=25,25,25,25 "
          "red=12,12,12,12"}) {
        const LudoBoard board{text};
        std::vector<Circle> seen;
        for (const auto& spots :
             board.geometry().arrange(position_of(board.match.state())).values) {
            for (const Circle& spot : spots) {
                for (const Circle& other : seen) {
                    EXPECT_GT(length(spot.centre - other.centre),
                              0.9F * (spot.radius + other.radius));
                }
                seen.push_back(spot);
            }
        }
    }
}

TEST(LudoMoveAnimation, AHitPieceLeavesOnlyOnceItIsReached) {
    const LudoBoard board{"green=3,0,0,0 blue=38,0,0,0 die=2"};
    const MoveAnimation motion{position_of(board.match.state()), 0};
    const Animation animation = motion.animation();
    const auto is_taken = [&](PlayerColor color, Point spot, Seconds elapsed) {
        return std::ranges::any_of(
            motion.looks(board.geometry(), elapsed), [&](const PieceLook& look) {
                return look.color == color && length(look.spot.centre - spot) < 0.5F;
            });
    };
    ASSERT_EQ(animation.cues.size(), 3U);
    const Animation::Cue hit = animation.cues.back();
    EXPECT_EQ(hit.sound, Sound::Capture);
    EXPECT_TRUE(is_taken(PlayerColor::Green, board.square(4), animation.cues.front().at));
    EXPECT_TRUE(is_taken(PlayerColor::Green, board.square(12), hit.at));
    EXPECT_TRUE(is_taken(PlayerColor::Blue, board.square(12), hit.at));
    EXPECT_TRUE(is_taken(PlayerColor::Blue, board.geometry().socket(PlayerColor::Blue, 0).centre,
                         animation.length));
}

}  // namespace
}  // namespace parlor::ludo
