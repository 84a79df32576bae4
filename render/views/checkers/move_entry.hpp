#pragma once

#include <optional>
#include <string>
#include <vector>

#include "render/views/checkers/paths.hpp"

namespace parlor::render::views::checkers {

/// A move that a person is entering, square by square. It knows nothing of pixels.
class MoveEntry {
public:
    struct Result {
        /// The move, once it is whole. `path` then has all of it.
        std::optional<Route> route{};
        /// How many hops lead to the square that was picked. Zero if the piece has not moved on.
        std::size_t hops = 0;
        std::string refusal{};
        /// The pieces to draw attention to, with the refusal.
        SquareSet highlighted{};
    };

    /// The squares that the selected piece can be sent to.
    struct Targets {
        /// Where it can land next.
        SquareSet next{};
        /// The ends of longer captures that one click is enough to name.
        SquareSet ends{};
        /// The landings on the way, by which other captures can be told apart.
        SquareSet on_the_way{};
    };

    /// `square` is empty for a light square.
    Result pick(const Position& position, std::optional<Square> square);
    /// Enters the whole of the only move that begins or ends on `square`, if there is just one and
    /// no piece is selected.
    [[nodiscard]] std::optional<Route> complete(const Position& position, Square square);
    void clear() { path_.clear(); }

    /// The selected piece's square, then each landing square so far.
    [[nodiscard]] const Path& path() const { return path_; }
    /// In mid-jump, no other piece can be chosen.
    [[nodiscard]] bool is_locked() const { return path_.size() > 1; }
    [[nodiscard]] Targets targets(const Position& position) const;

private:
    /// One way to make a legal move.
    struct Way {
        Route route;
        Path path;
    };

    /// Those that go on from the path so far.
    [[nodiscard]] std::vector<Way> ways(const Position& position) const;
    [[nodiscard]] std::optional<Result> advance(const Position& position, Square square);
    /// Names the rule against a hop that looks possible. Empty if it does not look so.
    [[nodiscard]] std::string rule_against(const Position& position, Square square) const;

    Path path_;
};

/// The pieces that have a legal move.
[[nodiscard]] SquareSet movable_pieces(const Position& position);

}  // namespace parlor::render::views::checkers
