#include "engine/checkers/tables/builder.hpp"

#include <algorithm>
#include <utility>

#include "engine/checkers/tables/inventory.hpp"
#include "engine/checkers/tables/matrix_solver.hpp"
#include "engine/checkers/tables/packed_file.hpp"
#include "engine/checkers/tables/slices/slice_solver.hpp"
#include "engine/checkers/tables/table_file.hpp"
#include "engine/checkers/tables/verdicts.hpp"
#include "engine/core/error.hpp"

namespace parlor::checkers::endgame {
namespace {

constexpr std::uint64_t megabyte = 1'000'000;

/// The slices of a split that are to be solved. A split of up to six pieces is solved whole, and if
/// its files are sound, only for the sake of larger ones.
struct Stage {
    Split split;
    std::vector<Slice> slices;
    bool is_written = true;

    [[nodiscard]] bool is_sliced() const { return split.pieces() > most_table_pieces; }
    /// In proportion to the time that it takes.
    [[nodiscard]] double effort(RuleSet set) const {
        if (set != RuleSet::English) {
            return static_cast<double>(position_count_of(split, ranks_under(set)));
        }
        constexpr double for_writing_by_material = 2;
        return (is_written && !is_sliced() ? for_writing_by_material : 1) * effort_of(slices);
    }
};

bool has_sound_materials(const std::filesystem::path& folder, Split split, RuleSet set) {
    return std::ranges::none_of(materials_of_both_turns(split), [&](const Material& material) {
        return table_error(folder, material, set).has_value();
    });
}

/// Smallest first.
std::vector<Stage> stages_for(const TableLocation& place, int most, RuleSet set,
                              const ParallelFor& parallel) {
    std::vector<Stage> stages;
    for (int pieces = most; pieces > place.built_in_pieces; --pieces) {
        const bool has_slices_to_solve = !stages.empty() && stages.back().is_sliced();
        std::vector<Stage> of_size;
        for (const Split split : stored_splits(pieces)) {
            if (pieces > most_table_pieces) {
                of_size.push_back({split, unsound_slices(place.folder, split, parallel)});
            } else if (const bool is_written = !has_sound_materials(place.folder, split, set);
                       is_written || (has_slices_to_solve && split.mover <= 4)) {
                of_size.push_back({split, slices_of(split), is_written});
            }
        }
        std::erase_if(of_size, [](const Stage& stage) { return stage.slices.empty(); });
        stages.insert(stages.begin(), of_size.begin(), of_size.end());
    }
    return stages;
}

void check_room(const std::filesystem::path& folder, const std::vector<Stage>& stages) {
    double needed = 0;
    for (const Stage& stage : stages) {
        if (stage.is_sliced()) {
            needed += static_cast<double>(table_cost(stage.split.pieces()).disk_bytes) *
                      effort_of(stage.slices) / effort_of(slices_of(stage.split));
        }
    }
    // If the system cannot tell, the room is given as the largest number.
    std::error_code ignored;
    const std::uintmax_t room = space(folder, ignored).available;
    if (needed > static_cast<double>(room)) {
        throw InputError{tr(
            "the tables need about {needed} MB more in {folder}, and the disk has {free} MB free",
            {{"needed", static_cast<std::uint64_t>(needed) / megabyte + 1},
             {"folder", folder.string()},
             {"free", room / megabyte}})};
    }
}

/// Reports the part that is done, and the time that the rest will take at the speed so far.
class ProgressReporter {
public:
    explicit ProgressReporter(const TableBuildRequest& request) : request_{request} {}

    void begin(Split split) {
        progress_.stage =
            tr("{more} against {fewer}", {{"more", split.mover}, {"fewer", split.waiter}});
    }

    void report(double fraction) {
        constexpr std::chrono::seconds least_to_judge_by{3};
        progress_.fraction = std::max(progress_.fraction, fraction);
        const auto elapsed = std::chrono::steady_clock::now() - start_;
        if (elapsed >= least_to_judge_by && progress_.fraction > 0) {
            progress_.time_left =
                std::chrono::ceil<std::chrono::seconds>(elapsed * (1 / progress_.fraction - 1));
        }
        if (request_.on_progress) {
            request_.on_progress(progress_);
        }
    }

private:
    const TableBuildRequest& request_;
    TableProgress progress_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

using StageSolver =
    std::function<void(const Stage&, const ParallelFor&, const VerdictSolver::Sink&)>;

StageSolver english_solver(const std::filesystem::path& folder, int most_pieces) {
    SliceSolver::Storage storage{.folder = folder};
    if (most_pieces > most_table_pieces) {
        storage.cache_bytes = 800 * megabyte;
    }
    return [most_pieces, solver = std::make_shared<SliceSolver>(storage)](
               const Stage& stage, const ParallelFor& parallel, const VerdictSolver::Sink& sink) {
        if (stage.is_sliced()) {
            solver->solve(stage.slices, parallel);
            return;
        }
        VerdictSolver{solver}.solve(stage.split, parallel, sink);
        if (stage.split.pieces() == most_pieces) {
            solver->forget(stage.split);
        }
    };
}

StageSolver solver_under(RuleSet set) {
    return [solver = std::make_shared<MatrixSolver>(set)](
               const Stage& stage, const ParallelFor& parallel, const VerdictSolver::Sink& sink) {
        solver->solve(stage.split, parallel, sink);
    };
}

}  // namespace

TableSet::Cost table_cost(int pieces, RuleSet set) {
    using std::chrono::seconds;
    if (set != RuleSet::English) {
        return rules_of(set).geometry.square_count() > square_count
                   ? TableSet::Cost{seconds{150}, 1600 * megabyte, 24 * megabyte}
                   : TableSet::Cost{seconds{14}, 170 * megabyte, 4 * megabyte};
    }
    switch (std::max(pieces, 5)) {
        case 5: return {seconds{5}, 200 * megabyte, 2 * megabyte};
        case 6: return {seconds{110}, 500 * megabyte, 39 * megabyte};
        case 7: return {seconds{160}, 2300 * megabyte, 430 * megabyte};
        default: return {seconds{1700}, 4000 * megabyte, 5900 * megabyte};
    }
}

void build_tables_under(const TableLocation& place, const TableBuildRequest& request, RuleSet set) {
    make_table_folder(place.folder);
    ParallelFor parallel{.threads = request.jobs > 0 ? request.jobs : core_count(),
                         .stop = request.stop};
    const std::vector<Stage> stages = stages_for(place, request.pieces, set, parallel);
    check_room(place.folder, stages);

    double all_effort = 0;
    int most_pieces = 0;
    for (const Stage& stage : stages) {
        all_effort += stage.effort(set);
        most_pieces = stage.split.pieces();
    }
    ProgressReporter reporter{request};
    parallel.on_progress = [&](double fraction) { reporter.report(fraction); };
    const VerdictSolver::Sink write = [&](const Material& material, const std::string& runs) {
        write_table_under(place.folder, material, runs, set);
    };
    const StageSolver solve =
        set == RuleSet::English ? english_solver(place.folder, most_pieces) : solver_under(set);
    for (double spent = 0; const Stage& stage : stages) {
        reporter.begin(stage.split);
        const double before = std::exchange(spent, spent + stage.effort(set));
        solve(stage, parallel.part(before / all_effort, spent / all_effort),
              stage.is_written ? write : nullptr);
    }
}

}  // namespace parlor::checkers::endgame
