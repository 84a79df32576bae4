#include "engine/checkers/tables/keeper.hpp"

#include <algorithm>

#include "engine/checkers/tables/builder.hpp"
#include "engine/checkers/tables/inventory.hpp"
#include "engine/checkers/tables/slices/slice_file.hpp"
#include "engine/core/error.hpp"
#include "engine/core/parallel.hpp"

namespace parlor::checkers {
namespace endgame {
namespace {

TableSet inspect_files(const std::filesystem::path& folder, int pieces, TableKeeper::Look look) {
    TableSet set{.pieces = pieces, .cost = table_cost(pieces)};
    bool has_some = false;
    bool has_all = true;
    for (const Split split : stored_splits(pieces)) {
        set.positions += position_count_of(split);
        for (const std::string& name :
             folder.empty() ? std::vector<std::string>{} : file_names(split)) {
            std::error_code error;
            const std::uintmax_t bytes = file_size(folder / name, error);
            set.disk_bytes += error ? 0 : bytes;
            const bool is_there = !error || exists(folder / name, error);
            has_some = has_some || is_there;
            has_all = has_all && is_there;
        }
        if (has_some && look == TableKeeper::Look::Thorough) {
            std::ranges::copy(damage_in(folder, split), std::back_inserter(set.faults));
        }
    }
    if (has_some) {
        set.status = has_all ? TableSet::Status::Ready : TableSet::Status::Unfinished;
    }
    return set;
}

}  // namespace
}  // namespace endgame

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
    std::vector<TableSet> sets;
    for (int pieces = 2; pieces <= place_.built_in_pieces; ++pieces) {
        sets.push_back({pieces, TableSet::Status::BuiltIn, endgame::position_count(pieces)});
    }
    for (int pieces = place_.built_in_pieces + 1; pieces <= endgame::most_sliced_pieces; ++pieces) {
        TableSet& set = sets.emplace_back(endgame::inspect_files(folder(), pieces, look));
        if (look == Look::Glance) {
            set.faults = tables()->damage_reports(pieces);
        }
        if (!set.faults.empty()) {
            set.status = TableSet::Status::Damaged;
        }
    }
    return sets;
}

bool EndgameKeeper::build(const TableBuildRequest& request) {
    if (request.pieces > endgame::most_sliced_pieces) {
        throw InputError{
            tr("the tables go up to {pieces} pieces", {{"pieces", endgame::most_sliced_pieces}})};
    }
    if (request.pieces <= place_.built_in_pieces) {
        return true;
    }
    bool is_finished = true;
    try {
        endgame::build_tables({folder(), place_.built_in_pieces}, request);
    } catch (const Stopped&) {
        is_finished = false;
    } catch (const std::bad_alloc&) {
        throw InputError{
            tr("there is not enough memory; {pieces} pieces need about {megabytes} MB",
               {{"pieces", request.pieces},
                {"megabytes", endgame::table_cost(request.pieces).memory_bytes / 1'000'000}})};
    }
    forget_tables();
    return is_finished;
}

std::shared_ptr<const EndgameTables> tables_in_use() {
    return EndgameKeeper::of_program().tables();
}

}  // namespace parlor::checkers
