#pragma once

#include "render/style/animation.hpp"
#include "render/views/checkers/paths.hpp"

namespace parlor::render::views::checkers {

/// A piece on its way along a path, of which the first hops may have been shown already.
struct Glide {
    Path path;
    std::size_t first_hop = 0;
    /// It is the scene's last move, and not part of one being entered.
    bool is_played = false;

    /// Its length and its sounds. `position` is the one before the move.
    [[nodiscard]] Animation animation(const Position& position) const;
    /// How many hops are behind it, in all.
    [[nodiscard]] float hops_after(Seconds elapsed) const;
    /// From 0 to 1, in the moment after a played move's last hop. That is when a man is crowned,
    /// and when the pieces that were taken leave.
    [[nodiscard]] float settled_after(Seconds elapsed) const;
    /// After how many hops the piece is shown as a king, for a man that is crowned and goes on.
    [[nodiscard]] std::optional<std::size_t> crowning_on_the_way(const Position& position) const;
};

/// Whether a jumped piece stays until the move ends. In the English game, where it cannot be in
/// the way, it leaves at once.
[[nodiscard]] bool keeps_taken_pieces(const Position& position);

}  // namespace parlor::render::views::checkers
