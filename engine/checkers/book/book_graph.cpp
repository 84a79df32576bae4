#include "engine/checkers/book/book_graph.hpp"

#include <algorithm>

#include "engine/checkers/score.hpp"
#include "engine/draughts/moves.hpp"

namespace parlor::checkers {
namespace {

int lead_in_pieces(const Position& position) {
    return position.pieces(position.mover).size() - position.pieces(other(position.mover)).size();
}

/// The mover's lead once nobody has to capture.
int lead_after_captures(const Position& position) {
    if (!must_capture(position)) {
        return lead_in_pieces(position);
    }
    int best = -pieces_a_side;
    for (const Route& route : legal_routes(position)) {
        best = std::max(best, -lead_after_captures(position.after(route)));
    }
    return best;
}

}  // namespace

const BookGraph::Link& BookGraph::Node::best() const {
    return *std::ranges::max_element(links, {}, &Link::score);
}

BookGraph::BookGraph(const Book& book) {
    for (const Position& position : book.positions()) {
        add(position, *book.find(position));
    }
    back_up();
}

Book BookGraph::to_book() const {
    Book book;
    for (const Node& node : nodes_) {
        Book::Choices choices;
        for (const Link& link : node.links) {
            choices.push_back({link.route, link.score});
        }
        if (node.is_in_book()) {
            book.set(node.position, std::move(choices));
        }
    }
    return book;
}

BookGraph::Id BookGraph::id_of(const Position& position) {
    const auto [entry, is_new] = ids_.try_emplace(position, static_cast<Id>(nodes_.size()));
    if (is_new) {
        nodes_.push_back({position});
    }
    return entry->second;
}

void BookGraph::add(const Position& position, const Book::Choices& choices) {
    const int lead = lead_after_captures(position);
    std::vector<Link> links;
    links.reserve(choices.size());
    for (const Book::Choice& choice : choices) {
        const Position after = position.after(choice.route);
        links.push_back(
            {.route = choice.route,
             .score = choice.score,
             .to = id_of(after),
             .looks_safe = -lead_after_captures(after) >= lead,
             .is_followed = !position.is_reversible(choice.route) && !legal_routes(after).empty()});
    }
    std::ranges::sort(links, {}, [](const Link& link) { return to_move(link.route).code; });
    const Id id = id_of(position);
    nodes_[id].links = std::move(links);
    ++book_size_;
}

void BookGraph::back_up() {
    const Id start = id_of(Position::initial());
    order_.clear();
    std::vector<std::optional<int>> best_scores(nodes_.size());
    back_up_from(start, best_scores);
}

void BookGraph::back_up_from(Id id, std::vector<std::optional<int>>& best_scores) {
    Node& node = nodes_[id];
    if (best_scores[id] || !node.is_in_book()) {
        return;
    }
    for (Link& link : node.links) {
        if (link.is_followed) {
            back_up_from(link.to, best_scores);
            if (const std::optional<int> reply = best_scores[link.to]) {
                link.score = seen_from_earlier(-*reply, 1);
            }
        }
    }
    best_scores[id] = node.best().score;
    order_.push_back(id);
}

}  // namespace parlor::checkers
