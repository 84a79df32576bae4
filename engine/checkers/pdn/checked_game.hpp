#pragma once

#include "engine/checkers/pdn/replay.hpp"
#include "engine/checkers/pdn/tags.hpp"

namespace parlor::checkers::pdn {

/// What a written game comes to under the rules of its dialect.
struct CheckedGame {
    Header header{};
    /// It is empty if the header has a flaw.
    Replay played{};

    [[nodiscard]] static CheckedGame of(const WrittenGame& game) {
        CheckedGame checked{read_header(game)};
        if (!checked.header.flaw) {
            checked.played = replay(game, checked.header.start, nullptr);
        }
        return checked;
    }

    [[nodiscard]] bool is_sound() const { return !header.flaw && !played.flaw; }
    /// In the main line, up to any error.
    [[nodiscard]] std::size_t plies() const { return played.main_line.size(); }
};

}  // namespace parlor::checkers::pdn
