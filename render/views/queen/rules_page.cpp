#include "render/views/queen/rules_page.hpp"

namespace parlor::render::views::queen {

std::vector<Rule> rules_page() {
    const Options small{{"size", "6"}};
    return {
        {.heading = "Place the queen",
         .text = "There is one queen, and you share her. The first player puts her on any square "
                 "but the goal, which is the star in the corner.",
         .options = small,
         .moves = "5,4"},
        {.heading = "Take turns to move her",
         .text = "She goes left, down, or diagonally down and left, as far as you like. She never "
                 "goes back, and you may not pass.",
         .options = small,
         .position = "5,4",
         .suggestion = "2,1"},
        {.heading = "Corner her to win",
         .text = "Whoever puts her on the goal wins. So never leave her in line with it: on the "
                 "bottom row, the left column or the long diagonal.",
         .options = small,
         .position = "4,0",
         .suggestion = "0,0"},
        {.heading = "Find the cold squares",
         .text = "Leave her on a cold square, and your opponent cannot escape. Here are the first "
                 "few. Work out the rest, or turn on Show the secret.",
         .options = small,
         .position = "5,4",
         .switches = {std::string{secret_switch}}},
    };
}

}  // namespace parlor::render::views::queen
