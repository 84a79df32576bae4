#include "render/views/ludo/help.hpp"

#include "engine/core/translation.hpp"
#include "engine/ludo/layout.hpp"
#include "render/views/ludo/engine_names.hpp"

namespace parlor::render::views::ludo {
namespace {

/// Eight squares by eight.
Rect squares_from(float column, float row) {
    constexpr float side = board_side;
    return {column / side, row / side, 8 / side, 8 / side};
}

}  // namespace

Help help(const Options& /*options*/) {
    std::vector<Rule> rules{
        {.heading = tr("Roll a six to start"),
         .text =
             tr("Click the die, then a piece; or use Enter and the arrows. A six brings a piece "
                "out and earns another roll. With all four at home you have three tries."),
         .moves = "d6",
         .suggestion = "p1",
         .detail = squares_from(0, 7)},
        {.heading = tr("Hit, but beware of pairs"),
         .text =
             tr("Land on a lone enemy and it goes home. Land on two, and you go home instead. If "
                "you can move you must, even to your harm."),
         .position = "green=2,0,0,0 yellow=46,0,0,0 blue=36,36,0,0 red=0,0,0,0 die=5",
         .suggestion = "p0",
         .detail = squares_from(0, 7)},
        {.heading = tr("Globes and starts are safe"),
         .text = tr("A piece on a globe, or on its own start, sends home whoever lands there. On "
                    "another colour's start not even a pair is safe."),
         .position = "green=6,0,0,0 yellow=1,0,0,0 blue=35,0,0,0 red=0,0,0,0 die=3",
         .suggestion = "p0",
         .detail = squares_from(0, 5)},
        {.heading = tr("Fly from star to star"),
         .text = tr("Land on a star and you fly to the next, and can hit on both. The star in your "
                    "own colour flies you straight to the goal."),
         .position = "green=9,0,0,0 yellow=5,0,0,0 blue=0,0,0,0 red=0,0,0,0 die=3",
         .suggestion = "p0",
         .detail = squares_from(0, 4)},
        {.heading = tr("Bring all four in"),
         .text =
             tr("After one lap, go up your lane. The goal needs an exact roll: you bounce back by "
                "what is left over. The first with four in the goal wins."),
         .position = "green=52,57,57,57 yellow=20,57,0,0 blue=54,30,0,0 red=57,3,0,0 die=5",
         .suggestion = "p0",
         .detail = squares_from(3.5F, 6)},
        {.heading = tr("LUDOpy's rules"),
         .text =
             tr("These give extra tries in the first round only, bounce back by the whole die, and "
                "let a pair hold a start. Release 1.3 enters the lane by way of the start."),
         .position =
             "rules=ludopy-1.3 green=50,0,0,0 yellow=0,0,0,0 blue=0,0,0,0 red=0,0,0,0 die=6",
         .suggestion = "p0",
         .detail = squares_from(3.5F, 7)},
    };
    return {tr("Click the die. A six brings a piece out. Race all four round the board and into "
               "the middle to win."),
            std::move(rules)};
}

}  // namespace parlor::render::views::ludo
