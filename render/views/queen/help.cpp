#include "render/views/queen/help.hpp"

#include "engine/core/translation.hpp"

namespace parlor::render::views::queen {

Help help(const Options& /*options*/) {
    const Options small{{"size", "6"}};
    std::vector<Rule> rules{
        {.heading = tr("Place the queen"),
         .text =
             tr("There is one queen, and you share her. The first player puts her on any square "
                "but the goal, which is the star in the corner."),
         .options = small,
         .moves = "5,4"},
        {.heading = tr("Take turns to move her"),
         .text =
             tr("She goes left, down, or diagonally down and left, as far as you like. She never "
                "goes back, and you may not pass."),
         .options = small,
         .position = "5,4",
         .suggestion = "2,1"},
        {.heading = tr("Corner her to win"),
         .text = tr("Whoever puts her on the goal wins. So never leave her in line with it: on the "
                    "bottom row, the left column or the long diagonal."),
         .options = small,
         .position = "4,0",
         .suggestion = "0,0"},
        {.heading = tr("Find the cold squares"),
         .text =
             tr("Leave her on a cold square, and your opponent cannot escape. Here are the first "
                "few. Work out the rest, or turn on Show the secret."),
         .options = small,
         .position = "5,4",
         .switches = {std::string{secret_switch}}},
    };
    return {tr("Click a square to place the queen. Then take turns to move her left, down, or "
               "diagonally between. Whoever puts her on the star wins."),
            std::move(rules)};
}

}  // namespace parlor::render::views::queen
