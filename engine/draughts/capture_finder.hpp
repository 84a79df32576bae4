#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/draughts/moves.hpp"

namespace parlor::checkers {

/// Where a CaptureFinder also lists the ways of making one capture.
struct PathsWanted {
    Route route;
    std::vector<Path> found{};
};

/// Finds every way for the mover's pieces to capture until they can capture no more, and keeps
/// those that the rules allow.
template <RuleSet Set>
class CaptureFinder {
public:
    /// `routes` must be empty.
    CaptureFinder(const Position& position, RouteList& routes, PathsWanted* paths = nullptr)
        : position_{position},
          routes_{routes},
          paths_{paths},
          theirs_{position.pieces(other(position.mover))} {}

    void add_captures_from(Square from) {
        // The piece has left its square, so it may come round to it again. The pieces that it
        // takes stay in its way until the move is over.
        vacant_ = Movers<Set>::vacant(position_) | SquareSet{from};
        landings_[0] = from;
        jump_on({.is_king = position_.kings.contains(from)}, from);
    }

private:
    static constexpr Rules rules = rules_of(Set);
    static constexpr Geometry board = rules.geometry;

    /// A capture that is under way. It is small enough to be passed in two registers.
    struct Capture {
        SquareSet taken{};
        /// Two bits for each hop, the first lowest.
        std::uint32_t directions = 0;
        /// One bit for each piece taken, the first highest, which is set for a king. Only Italian
        /// rules need it.
        std::uint16_t kings_met = 0;
        std::uint8_t hops = 0;
        bool is_king = false;
    };

    /// Tries each direction. Going back is never possible, since the piece just taken is in the
    /// way.
    [[gnu::always_inline]] bool jump_on(Capture capture, Square from,
                                        std::optional<Direction> skipped = {}) {
        using enum Direction;
        bool found = skipped != UpRight && jump<UpRight>(capture, from);
        found |= skipped != UpLeft && jump<UpLeft>(capture, from);
        found |= skipped != DownLeft && jump<DownLeft>(capture, from);
        found |= skipped != DownRight && jump<DownRight>(capture, from);
        return found;
    }

    /// Whether there is a piece to take. If so, every capture that goes that way has been added.
    template <Direction Towards>
    [[gnu::always_inline]] bool jump(Capture capture, Square from) {
        if (!capture.is_king && !rules.men_take_backward && !is_forward(position_.mover, Towards)) {
            return false;
        }
        SquareSet victim = board.shifted(SquareSet{from}, Towards);
        while (rules.kings_fly && capture.is_king && !(victim & vacant_).empty()) {
            victim = board.shifted(victim, Towards);
        }
        victim = victim & (theirs_ - capture.taken);
        const bool takes_king = !(victim & position_.kings).empty();
        const SquareSet behind = board.shifted(victim, Towards) & vacant_;
        if (behind.empty() || (takes_king && !capture.is_king && !rules.men_take_kings)) {
            return false;
        }
        capture.taken |= victim;
        if constexpr (rules.counts_each_path) {
            capture.directions |= static_cast<std::uint32_t>(Towards) << (2U * capture.hops);
        }
        if constexpr (rules.priority == CapturePriority::Italian) {
            capture.kings_met =
                static_cast<std::uint16_t>(2 * capture.kings_met + (takes_king ? 1 : 0));
        }
        ++capture.hops;
        if (rules.kings_fly && capture.is_king) {
            land_flying(capture, behind, Towards);
        } else {
            land(capture, *behind.begin());
        }
        return true;
    }

    // A man that is not crowned in passing needs no rule for the far row: either it takes backward
    // and goes on as a man, or it has no hop left and stops there.
    void land(Capture capture, Square square) {
        if (rules.crowns_in_passing && board.crowning_row(position_.mover).contains(square)) {
            capture.is_king = true;
        }
        landings_[capture.hops] = square;
        if (!jump_on(capture, square)) {
            finish(capture);
        }
    }

    // A flying king must land where it can go on, if there is such a square.
    void land_flying(Capture capture, SquareSet behind, Direction direction) {
        const auto further = [&](SquareSet square) {
            return board.shifted(square, direction) & vacant_;
        };
        bool goes_on = false;
        for (SquareSet square = behind; !square.empty(); square = further(square)) {
            landings_[capture.hops] = *square.begin();
            // A piece further along the line is taken only from the first square.
            goes_on |= jump_on(capture, *square.begin(),
                               square == behind ? std::nullopt : std::optional{direction});
        }
        for (SquareSet square = behind; !goes_on && !square.empty(); square = further(square)) {
            landings_[capture.hops] = *square.begin();
            finish(capture);
        }
    }

    void finish(const Capture& capture) {
        const std::uint64_t rank = rank_of(capture);
        if (rank < highest_rank_) {
            return;
        }
        if (rank > highest_rank_) {
            highest_rank_ = rank;
            routes_.clear();
            if (paths_ != nullptr) {
                paths_->found.clear();
            }
        }
        const Route route{capture.taken, capture.directions, landings_[0], landings_[capture.hops],
                          form_of(capture)};
        if (paths_ != nullptr && paths_->route == route) {
            paths_->found.emplace_back(landings_.begin(), landings_.begin() + capture.hops + 1);
        }
        if (rules.counts_each_path || std::ranges::find(routes_, route) == routes_.end()) {
            routes_.push_back(route);
        }
    }

    [[nodiscard]] Route::Form form_of(const Capture& capture) const {
        if (rules.counts_each_path) {
            return Route::Form::Hops;
        }
        const bool was_crowned_on_the_way =
            capture.is_king && !position_.kings.contains(landings_[0]) &&
            !board.crowning_row(position_.mover).contains(landings_[capture.hops]);
        return was_crowned_on_the_way ? Route::Form::EndsCrowned : Route::Form::Ends;
    }

    /// Only the captures of the highest rank are legal.
    [[nodiscard]] std::uint64_t rank_of(const Capture& capture) const {
        const std::uint64_t pieces = capture.hops;
        const std::uint64_t by_king = capture.is_king ? 1 : 0;
        const auto kings = static_cast<std::uint64_t>((capture.taken & position_.kings).size());
        switch (position_.variant.captures_are_optional ? CapturePriority::None : rules.priority) {
            case CapturePriority::ByKing: return by_king;
            case CapturePriority::MostPieces: return pieces;
            case CapturePriority::MostPiecesThenKings: return pieces << 8U | kings;
            case CapturePriority::Italian:
                return pieces << 48U | by_king << 40U | kings << 32U | capture.kings_met;
            case CapturePriority::None: break;
        }
        return 0;
    }

    const Position& position_;
    RouteList& routes_;
    PathsWanted* paths_;
    SquareSet theirs_;
    SquareSet vacant_{};
    std::uint64_t highest_rank_ = 0;
    /// No piece on the edge can be taken, so this has room for any path.
    std::array<Square, static_cast<std::size_t>(board.square_count())> landings_;
};

}  // namespace parlor::checkers
