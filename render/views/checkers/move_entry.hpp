#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/draughts/position.hpp"
#include "render/views/checkers/engine_names.hpp"

namespace parlor::render::views::checkers {

/// A move that a person is entering, square by square. It knows nothing of pixels.
class MoveEntry {
public:
    struct Result {
        /// The move, once it is whole.
        std::optional<Route> route{};
        /// A hop was made, and the jump goes on.
        bool hopped = false;
        std::string refusal{};
        /// The pieces to draw attention to, with the refusal.
        SquareSet highlighted{};
    };

    /// `square` is empty for a light square.
    Result pick(const Position& position, std::optional<Square> square);
    void clear() { path_.clear(); }

    /// The selected piece's square, then each landing square so far.
    [[nodiscard]] const std::vector<Square>& path() const { return path_; }
    /// In mid-jump, no other piece can be chosen.
    [[nodiscard]] bool is_locked() const { return path_.size() > 1; }

    /// Where the selected piece can land next.
    [[nodiscard]] SquareSet next_squares(const Position& position) const;
    /// The ends of longer jumps that one click is enough to name.
    [[nodiscard]] SquareSet shortcuts(const Position& position) const;

private:
    /// The legal routes that begin with the path so far.
    [[nodiscard]] std::vector<Route> candidates(const Position& position) const;
    [[nodiscard]] std::optional<Result> advance(const Position& position, Square square);
    [[nodiscard]] static Result refuse(const Position& position, std::optional<Square> square,
                                       std::optional<Square> selected);

    std::vector<Square> path_;
};

/// The pieces that have a legal move.
[[nodiscard]] SquareSet movable_pieces(const Position& position);

}  // namespace parlor::render::views::checkers
