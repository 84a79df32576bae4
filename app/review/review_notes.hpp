#pragma once

#include "app/review/review_text.hpp"
#include "engine/core/move_tree.hpp"

namespace parlor::app {

/// Writes a review into the tree whose main line it is of: a mark and a comment on each fault, and
/// its lines as variations. The person's own marks and words stay, and an earlier review's words
/// are replaced.
struct ReviewNotes {
    const Review& review;
    const Match& match;
    const render::Narrator& narrator;
    const SeatNames& names;

    void write_all(MoveTree& tree) const;
    /// `node` is the move at `ply` of the main line. Returns the first move of the better line.
    MoveTree::Id write_fault(MoveTree& tree, std::size_t ply, MoveTree::Id node) const;
};

}  // namespace parlor::app
