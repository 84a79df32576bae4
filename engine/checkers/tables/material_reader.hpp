#pragma once

#include <atomic>
#include <filesystem>
#include <mutex>

#include "engine/checkers/tables/by_material.hpp"
#include "engine/checkers/tables/run_table.hpp"
#include "engine/core/table_keeper.hpp"

namespace parlor::checkers::endgame {

/// Looks positions up in one rule set's files of materials, each of which it reads on first use.
/// Any number of threads may ask at once.
class MaterialReader {
public:
    MaterialReader(std::filesystem::path folder, RuleSet set, TableKeeper::DamageReport on_damage)
        : folder_{std::move(folder)}, set_{set}, on_damage_{std::move(on_damage)} {}

    /// The mover must have no capture. Empty if the file is missing or damaged.
    [[nodiscard]] std::optional<Verdict> verdict(const Position& position);

    /// A sentence for each file of so many pieces that has been found damaged so far.
    [[nodiscard]] std::vector<std::string> damage_reports(int pieces);

private:
    struct Slot {
        std::once_flag reading;
        /// Once this is set, the rest never changes.
        std::atomic<bool> is_read = false;
        std::optional<RunTable> table;
        std::string error;
    };

    void read(Slot& slot, const Material& material) const;

    std::filesystem::path folder_;
    RuleSet set_;
    TableKeeper::DamageReport on_damage_;
    ByMaterial<Slot, most_side_pieces> slots_;
};

}  // namespace parlor::checkers::endgame
