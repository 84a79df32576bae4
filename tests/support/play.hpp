#pragma once

#include <string>
#include <string_view>

#include "engine/core/match.hpp"
#include "engine/core/text.hpp"

namespace parlor::testing {

/// A match from `position`, or from the start if that is empty, after `moves`.
inline Match match_of(const Game& game, std::string_view position = "", std::string_view moves = "",
                      const Options& given = {}) {
    const Options options = resolve_options(game.info().options, given, Frontend::Protocol);
    Match match{game,
                position.empty() ? game.start(options) : game.read_position(position, options)};
    for (const std::string_view move : words(moves)) {
        match.play(move);
    }
    return match;
}

/// The legal moves' texts, with spaces between.
inline std::string moves_text(const State& state) {
    std::string text;
    for (const Move move : state.legal_moves()) {
        text += (text.empty() ? "" : " ") + state.move_text(move);
    }
    return text;
}

}  // namespace parlor::testing
