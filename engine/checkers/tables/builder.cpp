#include "engine/checkers/tables/builder.hpp"

#include <algorithm>
#include <utility>

#include "engine/checkers/tables/table_file.hpp"
#include "engine/checkers/tables/verdicts.hpp"
#include "engine/core/error.hpp"

namespace parlor::checkers::endgame {
namespace {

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

bool is_sound(const std::filesystem::path& folder, Split split) {
    for (const Split turn : both_turns(split)) {
        for (const Material& material : materials_of(turn)) {
            if (table_error(folder, material)) {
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
std::vector<Stage> stages_for(const TableLocation& place, int most) {
    std::vector<Stage> stages;
    for (int pieces = most; pieces > place.built_in_pieces; --pieces) {
        const bool is_needed = !stages.empty();
        std::vector<Stage> of_size;
        for (const Split split : splits_of(pieces)) {
            if (const bool is_written = !is_sound(place.folder, split); is_written || is_needed) {
                of_size.push_back({split, is_written});
            }
        }
        stages.insert(stages.begin(), of_size.begin(), of_size.end());
    }
    return stages;
}

void make_folder(const std::filesystem::path& folder) {
    if (folder.empty()) {
        throw InputError{tr("there is no home folder to keep the tables in")};
    }
    std::error_code error;
    create_directories(folder, error);
    if (error) {
        throw InputError{tr("cannot make the folder {folder}: {cause}",
                            {{"folder", folder.string()}, {"cause", error.message()}})};
    }
}

}  // namespace

void build_tables(const TableLocation& place, const TableBuildRequest& request) {
    make_folder(place.folder);
    const std::vector<Stage> stages = stages_for(place, request.pieces);
    double all_effort = 0;
    for (const Stage& stage : stages) {
        all_effort += effort_of(stage.split);
    }
    ParallelFor parallel{.threads = request.jobs > 0 ? request.jobs : core_count(),
                         .stop = request.stop};
    TableProgress progress;
    if (request.on_progress) {
        parallel.on_progress = [&](double fraction) {
            progress.fraction = std::max(progress.fraction, fraction);
            request.on_progress(progress);
        };
    }
    const VerdictSolver::Sink write = [&](const Material& material, const std::string& runs) {
        write_table(place.folder, material, runs);
    };

    VerdictSolver solver{place.built_in_pieces};
    double spent = 0;
    for (const Stage& stage : stages) {
        progress.stage = tr("{more} against {fewer}",
                            {{"more", stage.split.mover}, {"fewer", stage.split.waiter}});
        const double before = std::exchange(spent, spent + effort_of(stage.split));
        solver.solve(stage.split, parallel.part(before / all_effort, spent / all_effort),
                     stage.is_written ? write : nullptr);
    }
}

}  // namespace parlor::checkers::endgame
