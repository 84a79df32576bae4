#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/core/transcript.hpp"

namespace parlor::testing {

/// Apart from the wording of the result, which a notation need not keep.
inline bool same_game(const Transcript& one, const Transcript& other) {
    return one.start->text() == other.start->text() &&
           one.start->options() == other.start->options() && one.tags == other.tags &&
           one.tree == other.tree && one.result.has_value() == other.result.has_value() &&
           (!one.result || one.result->winner == other.result->winner);
}

/// Made of everything that has a meaning in some format. Often empty.
inline std::string awkward_text(Random& random) {
    constexpr auto pieces = std::to_array<std::string_view>({"\"",
                                                             "\\",
                                                             "{",
                                                             "}",
                                                             "[",
                                                             "]",
                                                             "%",
                                                             "\n",
                                                             "\r",
                                                             "\t",
                                                             " ",
                                                             "(",
                                                             "&#125;",
                                                             "&",
                                                             "#",
                                                             "*",
                                                             "11-15",
                                                             "1-0",
                                                             "word",
                                                             "\n[Event \"x\"]\n",
                                                             "\u00E9",
                                                             "\u201D",
                                                             "\u00A0",
                                                             "\u200B",
                                                             "\u2028",
                                                             "\uFF3D",
                                                             std::string_view{"\0", 1}});
    std::string text;
    while (random.below(4) != 0) {
        text += pieces.at(random.below(pieces.size()));
    }
    return text;
}

/// Random moves, variations, notes, tags and result.
inline Transcript random_transcript(const Game& game, const StatePtr& start, Random& random) {
    constexpr std::array marks{"", "", "", "!", "?!", "(?)", "$14", "! $3", "$1 ??"};
    Transcript transcript{.game = &game, .start = start};
    for (const char* const name : {"Event", "Black", "Event", "Black", "My_tag"}) {
        transcript.tags.push_back({name, awkward_text(random)});
    }
    transcript.tree.notes(MoveTree::root).comment = awkward_text(random);
    std::vector<StatePtr> states{start};
    for (auto tries = random.below(60); tries > 0; --tries) {
        const auto parent = static_cast<MoveTree::Id>(
            random.below(5) == 0 ? random.below(states.size()) : states.size() - 1);
        if (const std::vector<Move> moves = states[parent]->legal_moves(); !moves.empty()) {
            const Move move = moves[random.below(moves.size())];
            transcript.tree.notes(transcript.tree.add(parent, move)) = {
                .comment = awkward_text(random),
                .mark = marks.at(random.below(marks.size())),
                .preface = random.below(4) == 0 ? awkward_text(random) : ""};
            states.push_back(states[parent]->after(move));
        }
    }
    if (const auto result = random.below(4); result < 3) {
        transcript.result = {result < 2 ? std::optional{seat_at(result)} : std::nullopt,
                             "So it ended."};
    }
    return transcript;
}

}  // namespace parlor::testing
