#include "engine/core/move_tree.hpp"

#include <algorithm>
#include <stdexcept>

namespace parlor {

void MoveTree::require_node(Id node) const {
    if (node >= nodes_.size()) {
        throw std::out_of_range{"the tree has no such node"};
    }
}

const MoveTree::Notes& MoveTree::notes(Id node) const {
    static const Notes none;
    require_node(node);
    const auto found = notes_.find(node);
    return found != notes_.end() ? found->second : none;
}

MoveTree::Notes& MoveTree::notes(Id node) {
    require_node(node);
    return notes_[node];
}

std::optional<MoveTree::Id> MoveTree::find_child(Id node, Move move) const {
    for (const Id child : children(node)) {
        if (nodes_[child].move == move) {
            return child;
        }
    }
    return std::nullopt;
}

MoveTree::Id MoveTree::add(Id node, Move move) {
    const auto id = static_cast<Id>(nodes_.size());
    nodes_.push_back({.move = move, .parent = node});
    nodes_.at(node).children.push_back(id);
    return id;
}

void MoveTree::remove(Id node) {
    std::erase(nodes_[parent(node)].children, node);
}

void MoveTree::promote(Id node) {
    for (const Id step : path_to(node)) {
        std::vector<Id>& siblings = nodes_[parent(step)].children;
        const auto place = std::ranges::find(siblings, step);
        std::rotate(siblings.begin(), place, place + 1);
    }
}

void MoveTree::restore_children(Id node, std::vector<Id> children) {
    nodes_.at(node).children = std::move(children);
}

std::vector<MoveTree::Id> MoveTree::path_to(Id node) const {
    std::vector<Id> path;
    for (; node != root; node = parent(node)) {
        path.push_back(node);
    }
    std::ranges::reverse(path);
    return path;
}

MoveTree::Id MoveTree::line_end(Id node) const {
    while (!children(node).empty()) {
        node = children(node).front();
    }
    return node;
}

int MoveTree::depth(Id node) const {
    const auto branches = [this](Id step) { return children(parent(step)).front() != step; };
    return static_cast<int>(std::ranges::count_if(path_to(node), branches));
}

bool MoveTree::operator==(const MoveTree& other) const {
    // No recursion, because a line may be longer than the stack is deep.
    for (std::vector<std::pair<Id, Id>> pending{{root, root}}; !pending.empty();) {
        const auto [my_id, their_id] = pending.back();
        pending.pop_back();
        const Node& mine = nodes_[my_id];
        const Node& theirs = other.nodes_[their_id];
        if (mine.move != theirs.move || notes(my_id) != other.notes(their_id) ||
            mine.children.size() != theirs.children.size()) {
            return false;
        }
        for (std::size_t i = 0; i < mine.children.size(); ++i) {
            pending.emplace_back(mine.children[i], theirs.children[i]);
        }
    }
    return true;
}

}  // namespace parlor
