#pragma once

#include <mutex>

#include "engine/checkers/tables/tables.hpp"

namespace parlor::checkers {

/// Looks after one folder of endgame tables. As a TableKeeper, it speaks of the English ones.
class EndgameKeeper final : public TableKeeper {
public:
    explicit EndgameKeeper(TableLocation place = {});

    /// The one whose tables are `tables_in_use`.
    [[nodiscard]] static EndgameKeeper& of_program();

    void use_folder(std::filesystem::path folder, DamageReport on_damage) override;
    [[nodiscard]] std::filesystem::path folder() const override;
    [[nodiscard]] std::vector<TableSet> survey(Look look) const override;
    bool build(const TableBuildRequest& request) override;

    [[nodiscard]] std::shared_ptr<const EndgameTables> tables() const;

    /// The keeper of a rule set's tables in the same folder.
    [[nodiscard]] TableKeeper& under(RuleSet set);

private:
    class RuleSetKeeper;

    [[nodiscard]] std::vector<TableSet> survey_under(RuleSet rules, Look look) const;
    bool build_under(RuleSet set, const TableBuildRequest& request);
    /// Makes `tables` look at the folder afresh.
    void forget_tables();

    mutable std::mutex mutex_;
    TableLocation place_;
    DamageReport on_damage_;
    mutable std::shared_ptr<const EndgameTables> tables_;
    std::array<std::unique_ptr<TableKeeper>, all_rules.size()> by_rule_set_;
};

}  // namespace parlor::checkers
