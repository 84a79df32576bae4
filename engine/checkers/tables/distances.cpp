#include "engine/checkers/tables/distances.hpp"

#include <algorithm>
#include <mutex>

#include "engine/checkers/tables/retrograde.hpp"
#include "engine/draughts/moves.hpp"

namespace parlor::checkers::endgame {
namespace {

/// A byte for each position of a split. The longest English distance is 109.
class DistanceTable {
public:
    DistanceTable() = default;
    explicit DistanceTable(const PositionMatrix& matrix)
        : columns_{matrix.waiters().size()}, bytes_(matrix.movers().size() * columns_, drawn) {}

    void set(std::size_t row, std::size_t column, std::size_t plies) {
        bytes_[row * columns_ + column] = static_cast<std::uint8_t>(plies);
    }

    [[nodiscard]] std::optional<int> at(const Position& position) const {
        const int plies = bytes_[placement_number(position, position.mover) * columns_ +
                                 placement_number(position, other(position.mover))];
        return plies == drawn ? std::nullopt : std::optional{plies};
    }

private:
    static constexpr std::uint8_t drawn = 255;

    std::size_t columns_ = 0;
    std::vector<std::uint8_t> bytes_;
};

/// From the smaller tables: the quickest win, else a draw, else the slowest loss.
std::optional<int> distance_by_capture(const Position& position) {
    constexpr int far = 1000;
    int best = -far;
    for (const Route& route : legal_routes(position)) {
        const std::optional<int> rest = distance_to_end(position.after(route));
        const int urgency = rest ? far - (*rest + 1) : 0;
        best = std::max(best, verdict_of(rest) == Verdict::Loss ? urgency : -urgency);
    }
    return best == 0 ? std::nullopt : std::optional{far - std::abs(best)};
}

/// A split's table while it is worked out.
struct DistanceDraft {
    PositionMatrix matrix;
    DistanceTable table{matrix};
    /// By distance, the rows and columns where the mover must capture.
    std::vector<std::vector<std::pair<std::uint32_t, std::uint32_t>>> captures{};

    DistanceDraft(const SidePlacements& movers, const SidePlacements& waiters)
        : matrix{movers, waiters, {}} {
        const auto note = [this](const Position& position, std::size_t row, std::size_t column) {
            if (const std::optional<int> distance = distance_by_capture(position)) {
                const auto plies = static_cast<std::size_t>(*distance);
                table.set(row, column, plies);
                captures.resize(std::max(captures.size(), plies + 1));
                captures[plies].emplace_back(row, column);
            }
        };
        for (std::size_t strip = 0; strip < matrix.forced().strips(); ++strip) {
            matrix.for_each_forced(strip, note);
        }
    }

    /// Decides the positions that are so far from the end. False if none was, and none waits.
    bool decide(std::size_t plies, RetrogradeSide& side, RetrogradeSide& enemy) {
        const bool has_captures = plies < captures.size();
        if (has_captures) {
            for (const auto& [row, column] : captures[plies]) {
                side.decide(row, column);
            }
        }
        const auto note = [&](std::size_t row, std::size_t strip, Word bits) {
            for_each_bit(bits,
                         [&](std::size_t bit) { table.set(row, strip * word_bits + bit, plies); });
        };
        return side.advance(enemy, {}, note) || has_captures;
    }
};

/// Finds one side's wins and the other's losses, nearest the end first.
void find_distances(DistanceDraft& winner, DistanceDraft& loser) {
    RetrogradeSide attacker{winner.matrix, RetrogradeSide::Role::Attacker};
    RetrogradeSide defender{loser.matrix, RetrogradeSide::Role::Defender};
    bool goes_on = true;
    for (std::size_t plies = 0; goes_on; plies += 2) {
        goes_on = loser.decide(plies, defender, attacker);
        goes_on = winner.decide(plies + 1, attacker, defender) || goes_on;
    }
}

/// The table of a split, and that of its reverse if it differs.
std::array<DistanceTable, 2> distances_of(Split split, RuleSet set) {
    const SidePlacements more{split.mover, set};
    const SidePlacements fewer{split.waiter, set};
    DistanceDraft ahead{more, fewer};
    if (split == split.reversed()) {
        find_distances(ahead, ahead);
        return {std::move(ahead.table)};
    }
    DistanceDraft behind{fewer, more};
    find_distances(ahead, behind);
    find_distances(behind, ahead);
    return {std::move(ahead.table), std::move(behind.table)};
}

const DistanceTable& distance_table(Split split, RuleSet set) {
    struct Slot {
        std::once_flag solving;
        /// It spares a lookup the cost of `call_once`.
        std::atomic<bool> is_solved = false;
        std::array<DistanceTable, 2> tables;
    };
    using ByFewer = std::array<Slot, most_distance_pieces / 2 + 1>;
    static std::array<std::array<ByFewer, most_distance_pieces>, all_rules.size()> slots;
    const Split ahead = std::max(split, split.reversed());
    Slot& slot = slots[static_cast<std::size_t>(set)][static_cast<std::size_t>(ahead.mover)]
                      [static_cast<std::size_t>(ahead.waiter)];
    if (!slot.is_solved.load(std::memory_order_acquire)) {
        std::call_once(slot.solving, [&] { slot.tables = distances_of(ahead, set); });
        slot.is_solved.store(true, std::memory_order_release);
    }
    return slot.tables[split == ahead ? 0 : 1];
}

}  // namespace

std::optional<int> distance_to_end(const Position& position) {
    const Split split = Split::of(position);
    return split.mover == 0 ? 0 : distance_table(split, position.variant.rule_set).at(position);
}

}  // namespace parlor::checkers::endgame
