#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/move.hpp"

namespace parlor {

/// A game's moves with their variations and notes. A node's first child continues its line.
class MoveTree {
public:
    /// Stays valid, and the same, however the tree is edited.
    using Id = std::uint32_t;

    /// The start, which no move leads to.
    static constexpr Id root = 0;

    /// No file may nest variations deeper than this.
    static constexpr int deepest_variation = 200;

    struct Notes {
        /// Follows the move. The root's comes before the first move.
        std::string comment{};
        /// "!", "?!" and their like, or a numbered one such as "$14". Several have spaces between.
        std::string mark{};
        /// A comment before the move, at the start of a variation.
        std::string preface{};

        bool operator==(const Notes&) const = default;
    };

    [[nodiscard]] Move move(Id node) const { return nodes_.at(node).move; }
    [[nodiscard]] Id parent(Id node) const { return nodes_.at(node).parent; }
    [[nodiscard]] const std::vector<Id>& children(Id node) const {
        return nodes_.at(node).children;
    }
    [[nodiscard]] const Notes& notes(Id node) const;
    [[nodiscard]] Notes& notes(Id node);

    [[nodiscard]] std::optional<Id> find_child(Id node, Move move) const;
    /// A new last child, even if another has the same move: a file may list it twice.
    Id add(Id node, Move move);
    /// Cuts off a node, not the root, with everything after it.
    void remove(Id node);
    /// Makes the line to this node the main one.
    void promote(Id node);
    /// Undoes those three: `children` are what this node had at some time.
    void restore_children(Id node, std::vector<Id> children);

    /// The nodes from the first move down to this one.
    [[nodiscard]] std::vector<Id> path_to(Id node) const;
    /// The last node of this node's line.
    [[nodiscard]] Id line_end(Id node) const;
    /// The nodes of the main line, without the root.
    [[nodiscard]] std::vector<Id> main_line() const { return path_to(line_end(root)); }
    /// How many variations deep a node is: 0 on the main line.
    [[nodiscard]] int depth(Id node) const;

    /// The same moves and notes in the same shape, whatever the ids.
    bool operator==(const MoveTree& other) const;

private:
    struct Node {
        Move move{};
        Id parent = root;
        std::vector<Id> children{};
    };

    void require_node(Id node) const;

    std::vector<Node> nodes_{1};
    /// Apart from the nodes, because most have none.
    std::map<Id, Notes> notes_;
};

}  // namespace parlor
