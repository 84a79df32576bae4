#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "engine/core/match.hpp"
#include "engine/core/seat_names.hpp"
#include "render/canvas/geometry.hpp"
#include "render/style/animation.hpp"
#include "render/style/theme.hpp"

namespace parlor::render {

/// A legal move to point out: a hint, or one of the lines in an analysis.
struct Suggestion {
    Move move;
    /// From 0 to 1: how boldly to draw it.
    float weight = 1;
    /// Show only where to look, such as which piece, and not the whole move.
    bool is_nudge = false;

    bool operator==(const Suggestion&) const = default;
};

/// Everything that a view needs for one frame or one click.
struct Scene {
    /// It stands at the state to show. While a move is animated, that is the state after it.
    const Match& match;
    const Theme& theme;
    /// The board is centred in this, as large as it can be. Its shadow may fall outside.
    Rect area;
    /// The time since the view's latest Animation began, until that is over.
    std::optional<Seconds> elapsed{};
    /// A person may move or roll now.
    bool may_move = false;
    bool is_flipped = false;
    /// No frame: the playing surface fills the area.
    bool is_borderless = false;
    /// Label every square with its position.
    bool shows_labels = false;
    std::vector<Suggestion> suggestions{};
    /// The keys of the view's switches that are on.
    std::set<std::string, std::less<>> switches{};
    /// Null in a picture, which shows no players.
    const SeatNames* names = nullptr;
    /// One click makes a whole move, if only one move fits it.
    bool completes_moves = false;

    [[nodiscard]] std::string name_of(Seat seat) const {
        return names != nullptr ? (*names)[seat] : state().seat_label(seat);
    }
    [[nodiscard]] const State& state() const { return match.state(); }
    [[nodiscard]] bool has_last_move() const { return match.ply() > 0; }
    /// These two need a last move.
    [[nodiscard]] Move last_move() const { return match.move_at(match.ply() - 1); }
    [[nodiscard]] const State& previous_state() const { return *match.state_at(match.ply() - 1); }
};

}  // namespace parlor::render
