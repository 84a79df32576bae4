#pragma once

#include <optional>
#include <vector>

#include "app/session/drill_progress.hpp"
#include "engine/core/transcript.hpp"

namespace parlor::app {

/// A study's variations, seen as the moves that one seat means to play and the replies that it is
/// ready for. It must not outlive the study.
class Repertoire {
public:
    using Id = MoveTree::Id;

    Repertoire(const MoveTree& tree, Seat own_seat) : tree_{tree}, own_seat_{own_seat} {}

    /// Whether a game that begins so has two seats and no dice.
    [[nodiscard]] static bool suits(const State& start);

    /// The person's moves after `node`, the main one first. A move marked as bad is not among them.
    [[nodiscard]] std::vector<Id> answers(Id node) const;
    /// Of the other side's moves after `node`, where the position is `state`, the one that leads to
    /// the position that is most due. Empty if none leads to a move of the person's.
    [[nodiscard]] std::optional<Id> reply(Id node, const State& state,
                                          const DrillProgress& progress) const;

private:
    [[nodiscard]] std::optional<std::int64_t> soonest_due(Id node, StatePtr state,
                                                          const DrillProgress& progress) const;

    const MoveTree& tree_;
    Seat own_seat_;
};

}  // namespace parlor::app
