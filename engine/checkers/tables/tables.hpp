#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/checkers/tables/distances.hpp"
#include "engine/core/solver.hpp"
#include "engine/core/table_keeper.hpp"
#include "engine/draughts/position.hpp"

namespace parlor::checkers {

/// Where endgame tables come from.
struct TableLocation {
    /// Empty for none.
    std::filesystem::path folder{};
    /// So many pieces need no files. With fewer, a whole build is quick enough for a test.
    int built_in_pieces = endgame::most_distance_pieces;
};

/// The endgame tables that a folder held at one moment, and those of up to four pieces, which need
/// no files. All answers are for the mover and ignore the counted draws. Every rule set has tables,
/// unless captures are optional.
///
/// Any number of threads may ask at once. A table is read or worked out when it is first asked of,
/// which can take a tenth of a second; from then on it answers without a lock. Those of seven and
/// eight pieces are read a block at a time, through a cache of bounded size.
class EndgameTables {
public:
    explicit EndgameTables(TableLocation place = {}, TableKeeper::DamageReport on_damage = {});
    ~EndgameTables();

    /// From 4 to 8, or 0 if the variant has no tables. A search can skip the call for a position
    /// that has more.
    [[nodiscard]] int most_pieces_under(Variant variant) const {
        return variant.captures_are_optional
                   ? 0
                   : most_pieces_[static_cast<std::size_t>(variant.rule_set)];
    }
    [[nodiscard]] int most_pieces() const { return most_pieces_under({}); }

    /// Empty only if there are too many pieces, or the table is damaged. Of seven or eight pieces,
    /// neither side may have over four.
    [[nodiscard]] std::optional<Verdict> verdict(const Position& position) const;

    /// The distance to the end with best play: odd if the mover wins, even if it loses. Empty for a
    /// draw, for more than four pieces, and under other rules than English, whose distances are
    /// too slow to work out in the middle of a search.
    [[nodiscard]] std::optional<int> plies(const Position& position) const;

    /// A sentence for each file of so many pieces that has been found damaged so far.
    [[nodiscard]] std::vector<std::string> damage_reports(int pieces,
                                                          RuleSet set = RuleSet::English) const;
    [[deprecated("use damage_reports")]] [[nodiscard]] std::vector<std::string> faults(
        int pieces) const {
        return damage_reports(pieces);
    }

private:
    struct Cache;

    [[nodiscard]] std::optional<Verdict> verdict_by_capture(const Position& position) const;

    std::unique_ptr<Cache> cache_;
    std::array<int, all_rules.size()> most_pieces_{};
    int built_in_pieces_;
};

/// The program's tables; never null. Hold them for a whole search: a build puts others in their
/// place, and leaves these as they are.
[[nodiscard]] std::shared_ptr<const EndgameTables> tables_in_use();

/// `given`, or the program's tables if that is null.
[[nodiscard]] inline std::shared_ptr<const EndgameTables> tables_or_default(
    const std::shared_ptr<const EndgameTables>& given) {
    return given ? given : tables_in_use();
}

// The names of version 0.1.
using TablePlace [[deprecated("use TableLocation")]] = TableLocation;

}  // namespace parlor::checkers
