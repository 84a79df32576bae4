#pragma once

#include <deque>
#include <functional>
#include <map>

#include "app/session/annotation.hpp"
#include "engine/core/transcript.hpp"

namespace parlor::app {

/// A written game, a place in it, and the edits that can be undone.
class Study {
public:
    using Id = MoveTree::Id;

    /// Starts after `ply` moves of the main line, or at its end.
    Study(Transcript transcript, std::size_t ply);

    [[nodiscard]] const Transcript& transcript() const { return transcript_; }
    [[nodiscard]] const MoveTree& tree() const { return transcript_.tree; }
    [[nodiscard]] Id node() const { return node_; }
    /// The line through the current node, standing there.
    [[nodiscard]] const Match& match() const { return match_; }
    /// Goes up with every edit.
    [[nodiscard]] int revision() const { return revision_; }

    void go_to(Id node);
    /// The next of the moves that could stand in the current one's place, round and round.
    [[nodiscard]] Id next_alternative() const;

    /// Follows the move if it is there, and otherwise adds it: as a variation, if the line goes on.
    void play(Move move);
    void set_notes(Id node, MoveTree::Notes notes);
    void set_tags(std::vector<Tag> tags, std::optional<Outcome> result);
    /// One edit, in which `write` adds moves and changes notes. It must leave the main line as it
    /// is.
    void write_into_tree(const std::function<void(MoveTree&)>& write);
    /// The current move, and all after it. Here and in `promote`, a new end of the main line
    /// clears the result, unless the rules give one there.
    void remove();
    void promote();

    [[nodiscard]] bool can_undo() const { return !past_.empty(); }
    [[nodiscard]] bool can_redo() const { return !future_.empty(); }
    void undo() { restore(past_, future_); }
    void redo() { restore(future_, past_); }

    /// A game to play on from here, with a person to move and the computer in the other seats.
    [[nodiscard]] Record play_on(const CatalogEntry& entry, int level) const;
    /// The game from the end of its main line, with the players whom its tags name and all that is
    /// written in it.
    [[nodiscard]] Record resume(const CatalogEntry& entry) const;

private:
    /// The parts of the game that one edit changes, as they were on the other side of it.
    struct Version {
        Id place;
        std::vector<Tag> tags;
        std::optional<Outcome> result;
        std::map<Id, std::vector<Id>> children{};
        std::map<Id, MoveTree::Notes> notes{};
    };

    /// Starts an edit, to whose version the caller adds what it will change in the tree.
    Version& begin_edit();
    void restore(std::deque<Version>& from, std::deque<Version>& to);
    void follow_end(Id old_end);

    Transcript transcript_;
    Id node_ = MoveTree::root;
    Match match_;
    int revision_ = 0;
    std::deque<Version> past_;
    std::deque<Version> future_;
};

}  // namespace parlor::app
