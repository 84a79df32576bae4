#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/match.hpp"
#include "engine/core/move_tree.hpp"

namespace parlor {

struct Tag {
    std::string name;
    std::string value;

    bool operator==(const Tag&) const = default;
};

/// A game as it is written down and studied, rather than played: tags, moves, variations and notes.
struct Transcript {
    const Game* game = nullptr;
    StatePtr start{};
    /// Each player's name is under the seat's title, such as "Black". "Event" and "Date" are usual.
    /// The start and the result are not repeated here.
    std::vector<Tag> tags{};
    MoveTree tree{};
    /// Empty if it is unknown.
    std::optional<Outcome> result{};

    /// A match's moves up to its current one, and its result.
    [[nodiscard]] static Transcript of(const Match& match);

    /// The line through `node` to its end, standing at `node`. It is not cut short by counted
    /// draws.
    [[nodiscard]] Match match_at(MoveTree::Id node) const;

    /// Empty if there is no such tag.
    [[nodiscard]] std::string tag(std::string_view name) const;
    /// The name under the seat's tag, or else the seat's own title.
    [[nodiscard]] std::string player(Seat seat) const;
    void set_tag(const std::string& name, const std::string& value);
};

}  // namespace parlor
