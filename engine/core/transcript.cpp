#include "engine/core/transcript.hpp"

#include <algorithm>

namespace parlor {

Transcript Transcript::of(const Match& match) {
    Transcript transcript{
        .game = &match.game(), .start = match.state_at(0), .result = match.outcome()};
    MoveTree::Id node = MoveTree::root;
    for (std::size_t ply = 0; ply < match.ply(); ++ply) {
        node = transcript.tree.add(node, match.move_at(ply));
    }
    return transcript;
}

Match Transcript::match_at(MoveTree::Id node) const {
    Match match{*game, start, Match::CountedDraws::Ignored};
    for (const MoveTree::Id step : tree.path_to(tree.line_end(node))) {
        match.play(tree.move(step));
    }
    match.go_to(tree.path_to(node).size());
    return match;
}

std::string Transcript::tag(std::string_view name) const {
    const auto found = std::ranges::find(tags, name, &Tag::name);
    return found != tags.end() ? found->value : "";
}

std::string Transcript::player(Seat seat) const {
    const std::string title = start->seat_title(seat);
    return tag(title).empty() ? title : tag(title);
}

void Transcript::set_tag(const std::string& name, const std::string& value) {
    if (const auto found = std::ranges::find(tags, name, &Tag::name); found != tags.end()) {
        found->value = value;
    } else {
        tags.push_back({name, value});
    }
}

}  // namespace parlor
