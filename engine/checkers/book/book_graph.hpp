#pragma once

#include <unordered_map>

#include "engine/checkers/book.hpp"

namespace parlor::checkers {

/// A book while it grows: its positions and those one move outside it, joined by their moves.
class BookGraph {
public:
    using Id = std::uint32_t;

    struct Link {
        Route route;
        int score;
        Id to;
        /// Whether the mover has lost nothing once the captures that follow at once are over.
        bool looks_safe;
        /// A king's step could lead round in a circle, so nothing is carried along it.
        bool is_followed;
    };

    struct Node {
        Position position;
        /// In the order of their moves' codes. Empty for a position outside the book.
        std::vector<Link> links{};

        [[nodiscard]] bool is_in_book() const { return !links.empty(); }
        /// The first of the links that have the best score.
        [[nodiscard]] const Link& best() const;
    };

    explicit BookGraph(const Book& book);
    [[nodiscard]] Book to_book() const;

    [[nodiscard]] std::size_t book_size() const { return book_size_; }
    [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
    /// Adds a node outside the book if the position has none.
    [[nodiscard]] Id id_of(const Position& position);

    /// The position must be outside the book. Call `back_up` before the scores are used.
    void add(const Position& position, const Book::Choices& choices);

    /// Scores each move by what the book says of the position after it, and renews `order`.
    void back_up();
    /// The book's positions that the start leads to, each after all those that it leads to.
    [[nodiscard]] const std::vector<Id>& order() const { return order_; }

private:
    struct PositionHash {
        std::size_t operator()(const Position& position) const { return position.hash(); }
    };

    void back_up_from(Id id, std::vector<std::optional<int>>& best_scores);

    std::vector<Node> nodes_;
    std::unordered_map<Position, Id, PositionHash> ids_;
    std::vector<Id> order_;
    std::size_t book_size_ = 0;
};

}  // namespace parlor::checkers
