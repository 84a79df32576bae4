#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/draughts/position.hpp"

// How the tables number positions. Each side's pieces are numbered as that side sees the board, so
// one table serves both colours. Men, kings and the two sides are numbered independently: some
// numbers then put two pieces on a square and go unused, but a number costs only a few additions.
// A function that is given no board or rule set is for the English game.
namespace parlor::checkers::endgame {

/// Up to here every split has English tables, with a file for each material.
inline constexpr int most_table_pieces = 6;
inline constexpr int most_side_pieces = most_table_pieces - 1;
/// A man never stands on the far row.
inline constexpr int man_squares = square_count - 4;

[[nodiscard]] constexpr std::uint32_t choose(int items, int chosen) {
    std::int64_t ways = 1;
    for (int taken = 0; taken < chosen; ++taken) {
        ways = ways * (items - taken) / (taken + 1);
    }
    return static_cast<std::uint32_t>(ways);
}

/// `entry(n)` for each number of pieces that a side may have.
template <typename Entry>
[[nodiscard]] constexpr auto by_piece_count(Entry entry) {
    std::array<decltype(entry(0)), most_side_pieces + 1> entries{};
    for (std::size_t count = 0; count < entries.size(); ++count) {
        entries[count] = entry(static_cast<int>(count));
    }
    return entries;
}

/// What a square adds to the rank of a set in which it is the nth from `side`'s own edge.
template <std::size_t Bits>
[[nodiscard]] constexpr auto rank_terms_on(Side side, Geometry board) {
    return by_piece_count([=](int nth) {
        std::array<std::uint32_t, Bits> terms{};
        for (const Square square : board.all()) {
            const int index = board.index_of(square);
            terms[static_cast<std::size_t>(square)] =
                choose(side == Side::Black ? index : board.square_count() - 1 - index, nth);
        }
        return terms;
    });
}

/// How the sets of squares of one board are counted and ranked.
struct BoardRanks {
    using Counts = std::array<std::uint32_t, most_side_pieces + 1>;

    explicit constexpr BoardRanks(Geometry its_board) : board{its_board} {}

    Geometry board;
    int man_squares = board.square_count() - board.width() / 2;
    /// By size, how many sets there are.
    Counts man_sets = by_piece_count([this](int n) { return choose(man_squares, n); });
    Counts king_sets = by_piece_count([this](int n) { return choose(board.square_count(), n); });
    std::array<std::array<std::array<std::uint32_t, 64>, most_side_pieces + 1>, 2> terms{
        rank_terms_on<64>(Side::Black, board), rank_terms_on<64>(Side::White, board)};
};

inline constexpr BoardRanks small_ranks{Geometry{8}};
inline constexpr BoardRanks large_ranks{Geometry{10}};

[[nodiscard]] constexpr const BoardRanks& ranks_under(RuleSet set) {
    return rules_of(set).geometry.width() == small_ranks.board.width() ? small_ranks : large_ranks;
}

/// How many men and kings one side has.
struct PieceCounts {
    int men = 0;
    int kings = 0;

    [[nodiscard]] static constexpr PieceCounts of(const Position& position, Side side) {
        return {position.men(side).size(), (position.pieces(side) & position.kings).size()};
    }

    [[nodiscard]] constexpr int pieces() const { return men + kings; }
    [[nodiscard]] constexpr std::uint32_t man_ranks_on(const BoardRanks& ranks) const {
        return ranks.man_sets[static_cast<std::size_t>(men)];
    }
    [[nodiscard]] constexpr std::uint32_t king_ranks_on(const BoardRanks& ranks) const {
        return ranks.king_sets[static_cast<std::size_t>(kings)];
    }
    [[nodiscard]] constexpr std::uint32_t man_ranks() const { return man_ranks_on(small_ranks); }
    [[nodiscard]] constexpr std::uint32_t king_ranks() const { return king_ranks_on(small_ranks); }
    /// How many placements it has, counting the unused numbers.
    [[nodiscard]] constexpr std::uint32_t size_on(const BoardRanks& ranks) const {
        return man_ranks_on(ranks) * king_ranks_on(ranks);
    }
};

/// How many pieces the side to move and the waiting side have. No move but a capture leaves a split
/// and its reverse.
struct Split {
    int mover = 0;
    int waiter = 0;

    [[nodiscard]] static constexpr Split of(const Position& position) {
        return {position.pieces(position.mover).size(),
                position.pieces(other(position.mover)).size()};
    }

    [[nodiscard]] constexpr int pieces() const { return mover + waiter; }
    [[nodiscard]] constexpr Split reversed() const { return {waiter, mover}; }
    auto operator<=>(const Split&) const = default;
};

/// What both sides have. Each has a file.
struct Material {
    PieceCounts mover;
    PieceCounts waiter;

    [[nodiscard]] static constexpr Material of(const Position& position) {
        return {PieceCounts::of(position, position.mover),
                PieceCounts::of(position, other(position.mover))};
    }

    /// Counting the unused numbers.
    [[nodiscard]] constexpr std::uint32_t size_on(const BoardRanks& ranks) const {
        return mover.size_on(ranks) * waiter.size_on(ranks);
    }
    [[nodiscard]] constexpr std::uint32_t size() const { return size_on(small_ranks); }
};

/// Every split of so many pieces in which the mover has at least half, most even first.
[[nodiscard]] std::vector<Split> splits_of(int pieces);
/// The split, and its reverse if that differs.
[[nodiscard]] std::vector<Split> both_turns(Split split);
[[nodiscard]] std::vector<Material> materials_of(Split split);
[[nodiscard]] std::vector<Material> materials_of_both_turns(Split split);
/// With either side to move.
[[nodiscard]] std::vector<Material> materials_of(int pieces);
/// How many ways there are to place so many pieces, with at least one on each side.
[[nodiscard]] std::uint64_t position_count_on(int pieces, const BoardRanks& ranks);
[[nodiscard]] inline std::uint64_t position_count(int pieces) {
    return position_count_on(pieces, small_ranks);
}
/// With either side to move.
[[nodiscard]] std::uint64_t position_count_of(Split split, const BoardRanks& ranks = small_ranks);

/// The place of a set among all sets of its size, in the combinatorial number system.
[[nodiscard]] constexpr std::uint32_t rank_on(SquareSet squares, Side side,
                                              const BoardRanks& ranks) {
    const bool is_black = side == Side::Black;
    const auto& terms = ranks.terms[is_black ? 0 : 1];
    int nth = is_black ? 1 : squares.size();
    std::uint32_t rank = 0;
    for (const Square square : squares) {
        rank += terms[static_cast<std::size_t>(nth)][static_cast<std::size_t>(square)];
        nth += is_black ? 1 : -1;
    }
    return rank;
}

[[nodiscard]] constexpr std::uint32_t rank_of(SquareSet squares, Side side) {
    return rank_on(squares, side, small_ranks);
}

/// A position's number within its material. The kings change fastest, since where they stand
/// matters least, and that makes for long runs of one verdict.
[[nodiscard]] constexpr std::uint32_t number_in(const Material& material,
                                                const Position& position) {
    const Side mover = position.mover;
    const Side waiter = other(mover);
    const BoardRanks& ranks = ranks_under(position.variant.rule_set);
    const auto men_of = [&](Side side) { return rank_on(position.men(side), side, ranks); };
    const auto kings_of = [&](Side side) {
        return rank_on(position.pieces(side) & position.kings, side, ranks);
    };
    std::uint32_t number = men_of(mover) * material.waiter.man_ranks_on(ranks) + men_of(waiter);
    number = number * material.mover.king_ranks_on(ranks) + kings_of(mover);
    return number * material.waiter.king_ranks_on(ranks) + kings_of(waiter);
}

// The names of version 0.1.
[[nodiscard]] constexpr auto rank_terms(Side side) {
    return rank_terms_on<square_bits>(side, small_ranks.board);
}
inline constexpr auto man_placements = small_ranks.man_sets;
inline constexpr auto king_placements = small_ranks.king_sets;
inline constexpr auto black_rank_terms = rank_terms(Side::Black);
inline constexpr auto white_rank_terms = rank_terms(Side::White);
using Force [[deprecated("use PieceCounts")]] = PieceCounts;

}  // namespace parlor::checkers::endgame
