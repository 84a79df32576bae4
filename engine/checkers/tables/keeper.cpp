#include "engine/checkers/tables/keeper.hpp"

#include <algorithm>

#include "engine/checkers/tables/builder.hpp"
#include "engine/checkers/tables/inventory.hpp"
#include "engine/core/error.hpp"
#include "engine/core/parallel.hpp"

namespace parlor::checkers {
namespace endgame {
namespace {

TableSet inspect_files(const std::filesystem::path& folder, int pieces, RuleSet rules,
                       TableKeeper::Look look) {
    TableSet set{.pieces = pieces, .cost = table_cost(pieces, rules)};
    bool has_some = false;
    bool has_all = true;
    for (const Split split : stored_splits(pieces)) {
        set.positions += position_count_of(split, ranks_under(rules));
        for (const std::string& name :
             folder.empty() ? std::vector<std::string>{} : file_names(split, rules)) {
            std::error_code error;
            const std::uintmax_t bytes = file_size(folder / name, error);
            set.disk_bytes += error ? 0 : bytes;
            const bool is_there = !error || exists(folder / name, error);
            has_some = has_some || is_there;
            has_all = has_all && is_there;
        }
        if (has_some && look == TableKeeper::Look::Thorough) {
            std::ranges::copy(damage_in(folder, split, rules), std::back_inserter(set.faults));
        }
    }
    if (has_some) {
        set.status = has_all ? TableSet::Status::Ready : TableSet::Status::Unfinished;
    }
    return set;
}

}  // namespace
}  // namespace endgame

class EndgameKeeper::RuleSetKeeper final : public TableKeeper {
public:
    RuleSetKeeper(EndgameKeeper& whole, RuleSet set) : whole_{&whole}, set_{set} {}

    void use_folder(std::filesystem::path folder, DamageReport on_damage) override {
        whole_->use_folder(std::move(folder), std::move(on_damage));
    }
    [[nodiscard]] std::filesystem::path folder() const override { return whole_->folder(); }
    [[nodiscard]] std::vector<TableSet> survey(Look look) const override {
        return whole_->survey_under(set_, look);
    }
    bool build(const TableBuildRequest& request) override {
        return whole_->build_under(set_, request);
    }

private:
    EndgameKeeper* whole_;
    RuleSet set_;
};

EndgameKeeper::EndgameKeeper(TableLocation place) : place_{std::move(place)} {
    std::ranges::transform(all_rule_sets, by_rule_set_.begin(), [this](RuleSet set) {
        return std::make_unique<RuleSetKeeper>(*this, set);
    });
}

TableKeeper& EndgameKeeper::under(RuleSet set) {
    return set == RuleSet::English ? *this : *by_rule_set_.at(static_cast<std::size_t>(set));
}

EndgameKeeper& EndgameKeeper::of_program() {
    static EndgameKeeper keeper;
    return keeper;
}

void EndgameKeeper::use_folder(std::filesystem::path folder, DamageReport on_damage) {
    const std::scoped_lock lock{mutex_};
    place_.folder = std::move(folder);
    on_damage_ = std::move(on_damage);
    tables_.reset();
}

std::filesystem::path EndgameKeeper::folder() const {
    const std::scoped_lock lock{mutex_};
    return place_.folder;
}

std::shared_ptr<const EndgameTables> EndgameKeeper::tables() const {
    const std::scoped_lock lock{mutex_};
    if (!tables_) {
        tables_ = std::make_shared<EndgameTables>(place_, on_damage_);
    }
    return tables_;
}

void EndgameKeeper::forget_tables() {
    const std::scoped_lock lock{mutex_};
    tables_.reset();
}

std::vector<TableSet> EndgameKeeper::survey(Look look) const {
    return survey_under(RuleSet::English, look);
}

bool EndgameKeeper::build(const TableBuildRequest& request) {
    return build_under(RuleSet::English, request);
}

std::vector<TableSet> EndgameKeeper::survey_under(RuleSet rules, Look look) const {
    std::vector<TableSet> sets;
    for (int pieces = 2; pieces <= place_.built_in_pieces; ++pieces) {
        sets.push_back({pieces, TableSet::Status::BuiltIn,
                        endgame::position_count_on(pieces, endgame::ranks_under(rules))});
    }
    for (int pieces = place_.built_in_pieces + 1; pieces <= endgame::most_stored_pieces(rules);
         ++pieces) {
        TableSet& set = sets.emplace_back(endgame::inspect_files(folder(), pieces, rules, look));
        if (look == Look::Glance) {
            set.faults = tables()->damage_reports(pieces, rules);
        }
        if (!set.faults.empty()) {
            set.status = TableSet::Status::Damaged;
        }
    }
    return sets;
}

namespace {

/// Returns whether the build was finished.
bool build_until_stopped(const TableLocation& place, const TableBuildRequest& request,
                         RuleSet set) {
    try {
        endgame::build_tables_under(place, request, set);
        return true;
    } catch (const Stopped&) {
        return false;
    } catch (const std::bad_alloc&) {
        throw InputError{
            tr("there is not enough memory; {pieces} pieces need about {megabytes} MB",
               {{"pieces", request.pieces},
                {"megabytes", endgame::table_cost(request.pieces, set).memory_bytes / 1'000'000}})};
    }
}

}  // namespace

bool EndgameKeeper::build_under(RuleSet set, const TableBuildRequest& request) {
    if (const int most = endgame::most_stored_pieces(set); request.pieces > most) {
        throw InputError{tr("the tables go up to {pieces} pieces", {{"pieces", most}})};
    }
    if (request.pieces <= place_.built_in_pieces) {
        return true;
    }
    // Some sizes may have been finished, however the build ends.
    try {
        const bool is_finished =
            build_until_stopped({folder(), place_.built_in_pieces}, request, set);
        forget_tables();
        return is_finished;
    } catch (...) {
        forget_tables();
        throw;
    }
}

std::shared_ptr<const EndgameTables> tables_in_use() {
    return EndgameKeeper::of_program().tables();
}

}  // namespace parlor::checkers
