#include "app/review/review_notes.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

constexpr std::string_view review_signature = "Parlor: ";

std::string without_review(std::string_view comment) {
    return std::string{trimmed(comment.substr(0, comment.find(review_signature)))};
}

/// Follows `line` from `node` as far as the tree has it, and adds the rest.
void add_reviewed_line(MoveTree& tree, MoveTree::Id node, std::span<const Move> line,
                       std::size_t most_new_plies) {
    const MoveTree::Id end = tree.line_end(MoveTree::root);
    std::size_t added = 0;
    for (const Move move : line) {
        if (node == end) {
            // The game must not grow, so a line that goes past its end repeats the last move.
            const std::vector<MoveTree::Id> last = tree.children(tree.parent(end));
            const auto repeat = std::ranges::find(last.begin() + 1, last.end(), tree.move(end),
                                                  [&](MoveTree::Id id) { return tree.move(id); });
            node = repeat != last.end() ? *repeat : tree.add(tree.parent(end), tree.move(end));
        }
        const auto known = tree.find_child(node, move);
        node = known ? *known : tree.add(node, move);
        added += tree.depth(node) > 0 ? 1U : 0U;
        if (added == most_new_plies) {
            return;
        }
    }
}

}  // namespace

MoveTree::Id ReviewNotes::write_fault(MoveTree& tree, std::size_t ply, MoveTree::Id node) const {
    const MoveReview& fault = review.moves.at(ply);
    const Decision& better = fault.better.value();
    MoveTree::Notes& notes = tree.notes(node);
    notes.mark = notes.mark.empty() ? grade_mark(fault.grade) : notes.mark;
    const std::string own = without_review(notes.comment);
    notes.comment =
        fmt::format("{}{}{}{}. {}", own, own.empty() ? "" : " ", review_signature,
                    verdict_on(review, ply), remarks_on(fault, match, ply, narrator, names));
    const MoveTree::Id before = tree.parent(node);
    const std::size_t plies = std::max<std::size_t>(10, fault.plies_explained);
    add_reviewed_line(tree, before, better.line.empty() ? std::vector{better.move} : better.line,
                      plies);
    add_reviewed_line(tree, before, fault.line, plies);
    return tree.find_child(before, better.move).value();
}

void ReviewNotes::write_all(MoveTree& tree) const {
    const std::vector<MoveTree::Id> nodes = tree.main_line();
    for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
        if (review.moves[ply].better) {
            write_fault(tree, ply, nodes.at(ply));
        } else if (const std::string& comment = std::as_const(tree).notes(nodes[ply]).comment;
                   comment.find(review_signature) != std::string::npos) {
            tree.notes(nodes[ply]).comment = without_review(comment);
        }
    }
}

}  // namespace parlor::app
