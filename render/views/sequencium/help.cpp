#include "render/views/sequencium/help.hpp"

#include "engine/core/translation.hpp"

namespace parlor::render::views::sequencium {

Help help(const Options& /*options*/) {
    const Options small{{"size", "4"}};
    std::vector<Rule> rules{
        {.heading = tr("Count up"),
         .text =
             tr("Pick an empty cell that touches one of your numbers, by side or corner, and write "
                "the next number there. Red moves first."),
         .options = small,
         .moves = "1,1 2,3",
         .suggestion = "2,1"},
        {.heading = tr("Branch and cross"),
         .text = tr(
             "Any of your numbers can be continued, and links may cross. A click writes the "
             "highest number that fits; the wheel, a right click or the - key picks a lower one."),
         .options = small,
         .moves = "1,1 3,2 0,2 2,1 2,2",
         .suggestion = "1,2"},
        {.heading = tr("Climb highest"),
         .text = tr(
             "Wall off room for your own chain. A side that cannot move is skipped. When neither "
             "can move, the highest number wins; equal ones draw."),
         .position = "r1r2b5b6/r6r3b4b3/r5r4b3b2/r6r7b2b1:red"},
        {.heading = tr("Double turns"),
         .text = tr("Blue can often draw by copying Red. With double turns that fails: after Red's "
                    "first move, every turn is two moves."),
         .options = {{"size", "4"}, {"turns", "double"}},
         .moves = "1,1 2,2 2,1"},
    };
    return {tr("Click a cell next to one of your numbers to write the next number there. When the "
               "board is full, the highest number wins."),
            std::move(rules),
            0,
            {{.key = "turns",
              .place = OptionHelp::Place::More,
              .notes = {{"single", tr("Each turn is one move.")},
                        {"double", tr("After the first move, each turn is two moves, so that "
                                      "copying the other side cannot draw.")}}}},
            {{"mirror", tr("Copies your move in the opposite corner.")}}};
}

}  // namespace parlor::render::views::sequencium
