#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/checkers/pdn/written_game.hpp"
#include "engine/core/collection.hpp"
#include "engine/draughts/position.hpp"

namespace parlor::checkers::pdn {

/// What a game's tags say.
struct Header {
    /// Those that a Transcript keeps.
    std::vector<Tag> tags{};
    Position start = Position::initial();
    Collection::Result result = Collection::Result::Unknown;
    /// Such as "Turkish draughts", if the tags name a game that Parlor does not play.
    std::string other_game{};
    /// Why the game has no start.
    std::optional<RawParseError> flaw{};
    /// The results that another overrules, which are kept as a comment.
    std::string other_results{};
};

[[nodiscard]] Header read_header(const WrittenGame& game);

/// Tag names are compared without regard to case.
[[nodiscard]] bool same_name(std::string_view one, std::string_view other);
/// The standard spelling of a well-known tag.
[[nodiscard]] std::optional<std::string_view> usual_tag_name(std::string_view name);
/// Whether a tag says what a Transcript holds in other ways: the game, its start or its result.
[[nodiscard]] bool is_derived_tag(std::string_view name);

[[nodiscard]] bool is_italian_player_tag(std::string_view name);

}  // namespace parlor::checkers::pdn
