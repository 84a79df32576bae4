#include "engine/checkers/tables/keeper.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include "engine/checkers/tables/distances.hpp"
#include "engine/checkers/tables/table_file.hpp"
#include "engine/checkers/tables/verdicts.hpp"
#include "engine/core/error.hpp"

namespace parlor::checkers {
namespace endgame {
namespace {

constexpr int fewest_file_pieces = most_distance_pieces + 1;

TableSet::Cost cost_of(int pieces) {
    constexpr std::uint64_t megabyte = 1'000'000;
    if (pieces == fewest_file_pieces) {
        return {std::chrono::seconds{5}, 100 * megabyte, 2 * megabyte};
    }
    return {std::chrono::seconds{150}, 1200 * megabyte, 60 * megabyte};
}

/// In proportion to the time that a split and its reverse take.
double effort_of(Split split) {
    // Against one piece nearly every position is won in a few moves.
    double effort = 0;
    for (const Split turn : both_turns(split)) {
        for (const Material& material : materials_of(turn)) {
            effort += material.size() * (split.waiter == 1 ? 0.4 : 1.0);
        }
    }
    return effort;
}

/// Why a table cannot be used, if it cannot.
std::optional<std::string> fault_in(const std::filesystem::path& folder, const Material& material) {
    try {
        std::ignore = read_table(folder, material);
        return std::nullopt;
    } catch (const InputError& error) {
        return error.what();
    }
}

TableSet survey_files(const std::filesystem::path& folder, int pieces, TableKeeper::Look look) {
    TableSet set{.pieces = pieces, .positions = position_count(pieces), .cost = cost_of(pieces)};
    const std::vector<Material> materials = materials_of(pieces);
    std::size_t present = 0;
    for (const Material& material : materials) {
        const std::filesystem::path path = folder / file_name(material);
        std::error_code error;
        if (folder.empty() || !exists(path, error)) {
            continue;
        }
        ++present;
        const std::uintmax_t bytes = file_size(path, error);
        set.disk_bytes += error ? 0 : bytes;
        if (look == TableKeeper::Look::Thorough) {
            if (const auto fault = fault_in(folder, material)) {
                set.faults.push_back(*fault);
            }
        }
    }
    if (present > 0) {
        set.status =
            present == materials.size() ? TableSet::Status::Ready : TableSet::Status::Unfinished;
    }
    return set;
}

bool is_sound(const std::filesystem::path& folder, Split split) {
    for (const Split turn : both_turns(split)) {
        for (const Material& material : materials_of(turn)) {
            if (fault_in(folder, material)) {
                return false;
            }
        }
    }
    return true;
}

/// A split to solve. One whose files are sound is solved only for the sake of larger ones.
struct Stage {
    Split split;
    bool is_written;
};

/// Smallest first.
std::vector<Stage> stages_for(const std::filesystem::path& folder, int most) {
    std::vector<Stage> stages;
    for (int pieces = most; pieces >= fewest_file_pieces; --pieces) {
        const bool is_needed = !stages.empty();
        std::vector<Stage> of_size;
        for (const Split split : splits_of(pieces)) {
            if (const bool is_written = !is_sound(folder, split); is_written || is_needed) {
                of_size.push_back({split, is_written});
            }
        }
        stages.insert(stages.begin(), of_size.begin(), of_size.end());
    }
    return stages;
}

void build_stages(const std::filesystem::path& folder, const TableOrder& order) {
    const std::vector<Stage> stages = stages_for(folder, order.pieces);
    double all_effort = 0;
    for (const Stage& stage : stages) {
        all_effort += effort_of(stage.split);
    }
    const auto cores = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    Crew crew{.threads = order.jobs > 0 ? order.jobs : cores, .stop = order.stop};
    TableProgress progress;
    if (order.on_progress) {
        crew.on_progress = [&](double fraction) {
            progress.fraction = std::max(progress.fraction, fraction);
            order.on_progress(progress);
        };
    }
    const VerdictSolver::Sink write = [&](const Material& material, const std::string& runs) {
        write_table(folder, material, runs);
    };

    VerdictSolver solver;
    double spent = 0;
    for (const Stage& stage : stages) {
        progress.stage = fmt::format("{} against {}", stage.split.mover, stage.split.waiter);
        const double before = std::exchange(spent, spent + effort_of(stage.split));
        solver.solve(stage.split, crew.part(before / all_effort, spent / all_effort),
                     stage.is_written ? write : nullptr);
    }
}

void make_folder(const std::filesystem::path& folder) {
    if (folder.empty()) {
        throw InputError{"there is no home folder to keep the tables in"};
    }
    std::error_code error;
    create_directories(folder, error);
    if (error) {
        throw InputError{"cannot make the folder {}: {}", folder.string(), error.message()};
    }
}

}  // namespace
}  // namespace endgame

EndgameKeeper& EndgameKeeper::of_program() {
    static EndgameKeeper keeper;
    return keeper;
}

void EndgameKeeper::use_folder(std::filesystem::path folder, DamageReport on_damage) {
    const std::scoped_lock lock{mutex_};
    folder_ = std::move(folder);
    on_damage_ = std::move(on_damage);
    tables_.reset();
}

std::filesystem::path EndgameKeeper::folder() const {
    const std::scoped_lock lock{mutex_};
    return folder_;
}

std::shared_ptr<const EndgameTables> EndgameKeeper::tables() const {
    const std::scoped_lock lock{mutex_};
    if (!tables_) {
        tables_ = std::make_shared<EndgameTables>(folder_, on_damage_);
    }
    return tables_;
}

void EndgameKeeper::forget_tables() {
    const std::scoped_lock lock{mutex_};
    tables_.reset();
}

std::vector<TableSet> EndgameKeeper::survey(Look look) const {
    std::vector<TableSet> sets;
    for (int pieces = 2; pieces < endgame::fewest_file_pieces; ++pieces) {
        sets.push_back({pieces, TableSet::Status::BuiltIn, endgame::position_count(pieces)});
    }
    for (int pieces = endgame::fewest_file_pieces; pieces <= endgame::most_table_pieces; ++pieces) {
        TableSet& set = sets.emplace_back(endgame::survey_files(folder(), pieces, look));
        if (look == Look::Glance) {
            set.faults = tables()->faults(pieces);
        }
        if (!set.faults.empty()) {
            set.status = TableSet::Status::Damaged;
        }
    }
    return sets;
}

bool EndgameKeeper::build(const TableOrder& order) {
    if (order.pieces > endgame::most_table_pieces) {
        throw InputError{"the tables go up to {} pieces", endgame::most_table_pieces};
    }
    if (order.pieces < endgame::fewest_file_pieces) {
        return true;
    }
    const std::filesystem::path destination = folder();
    endgame::make_folder(destination);
    bool is_finished = true;
    try {
        endgame::build_stages(destination, order);
    } catch (const endgame::Stopped&) {
        is_finished = false;
    } catch (const std::bad_alloc&) {
        throw InputError{"there is not enough memory; {} pieces need about {} MB", order.pieces,
                         endgame::cost_of(order.pieces).memory_bytes / 1'000'000};
    }
    forget_tables();
    return is_finished;
}

std::shared_ptr<const EndgameTables> tables_in_use() {
    return EndgameKeeper::of_program().tables();
}

}  // namespace parlor::checkers
