#include <array>

#include "app/cli/commands.hpp"
#include "app/console/interruption.hpp"
#include "app/console/output.hpp"
#include "app/console/progress_line.hpp"
#include "app/platform/durable_file.hpp"
#include "app/platform/files.hpp"
#include "app/storage/json.hpp"
#include "engine/core/parallel.hpp"
#include "engine/core/resumable_solver.hpp"
#include "engine/core/text.hpp"

namespace parlor::app::cli {
namespace {

struct SolveFlags {
    std::string game;
    Options options;
    std::optional<std::string> position;
    std::optional<std::string> checkpoint;
    std::optional<std::string> jobs;
    std::optional<std::string> memory;
    bool json = false;

    [[nodiscard]] SolveRequest request() const {
        constexpr std::int64_t most_megabytes = 1 << 20;
        const auto megabytes = read_integer(memory.value_or("1024"), "--memory", 1, most_megabytes);
        return {.jobs = read_jobs(jobs, core_count()),
                .memory_bytes = static_cast<std::uint64_t>(megabytes) << 20U};
    }
};

/// Null if the game has none.
const ResumableSolver* resumable_solver_of(const CatalogEntry& entry) {
    return dynamic_cast<const ResumableSolver*>(entry.game().solver());
}

struct SolveResult {
    /// Empty if it was stopped.
    std::optional<Proof> proof;
    SolveProgress progress;
};

SolveResult solve_with_progress(const ResumableSolver& solver, const State& state,
                                SolveRequest request, const std::optional<std::string>& file) {
    constexpr std::uintmax_t most_checkpoint_megabytes = 1024;
    const Interruption interruption;
    const std::string checkpoint =
        file && std::filesystem::exists(*file) ? read_file(*file, most_checkpoint_megabytes) : "";
    SolveResult result;
    ProgressLine line{[&] {
        return progress_bar_with_percent(result.progress.fraction) + "  " +
               tr_plural("{count} position", "{count} positions", result.progress.positions);
    }};
    request.checkpoint = checkpoint;
    request.stop = interruption.token();
    request.on_progress = [&](const SolveProgress& now) {
        result.progress = now;
        line.update();
    };
    if (file) {
        remove_stale_temporaries_beside(*file);
        request.save = [&](std::string_view bytes) { write_atomically(*file, bytes); };
    }
    try {
        result.proof = solver.solve_resumably(state, request);
    } catch (const CheckpointError& error) {
        throw InputError{tr("cannot use the checkpoint {file}: {cause}",
                            {{"file", file.value_or("")}, {"cause", error.what()}})};
    } catch (const std::bad_alloc&) {
        throw InputError{tr("there is not enough memory; give a smaller --memory")};
    }
    return result;
}

std::string proof_text(const State& state, const Proof& proof, std::uint64_t positions) {
    constexpr std::array sentences{
        tr_later("The side to move loses, whatever it plays."),
        tr_later("The game is a draw, and {move} keeps the draw."),
        tr_later("The side to move wins with {move}."),
    };
    return tr(sentences.at(static_cast<std::size_t>(proof.verdict)),
              {{"move", state.move_text(proof.move)}}) +
           '\n' +
           tr_plural("The proof looked at {count} position.",
                     "The proof looked at {count} positions.", positions) +
           '\n';
}

std::string proof_json(const State& state, const Proof& proof, std::uint64_t positions) {
    constexpr std::array verdicts{"loss", "draw", "win"};
    return to_text(Json{{"position", state.text()},
                        {"result", verdicts.at(static_cast<std::size_t>(proof.verdict))},
                        {"move", state.move_text(proof.move)},
                        {"positions", positions}});
}

ExitCode run_solve(const SolveFlags& flags) {
    const CatalogEntry& game = game_named(flags.game);
    const ResumableSolver* const solver = resumable_solver_of(game);
    if (solver == nullptr) {
        throw UsageError{tr("this command cannot solve {game}; try solve in 'parlor engine'",
                            {{"game", game.info().name}})};
    }
    const SolveRequest request = as_usage([&] { return flags.request(); });
    const Match start = read_unfinished_start(game.game(), flags.options, flags.position);
    const auto [proof, progress] =
        solve_with_progress(*solver, start.state(), request, flags.checkpoint);
    if (!proof) {
        const std::string percent = fmt::format("{:.0f}", 100 * progress.fraction);
        throw InputError{
            flags.checkpoint
                ? tr("stopped at about {percent}%; the same command goes on from there",
                     {{"percent", percent}})
                : tr("stopped at about {percent}%; --checkpoint would keep the work",
                     {{"percent", percent}})};
    }
    print_report(flags.json ? proof_json(start.state(), *proof, progress.positions)
                            : proof_text(start.state(), *proof, progress.positions));
    return ExitCode::Done;
}

}  // namespace

Command add_solve_command(CLI::App& program) {
    CLI::App& command = *program.add_subcommand(
        "solve", tr("Prove the result of perfect play, in as many runs as it takes"));
    const auto flags = std::make_shared<SolveFlags>();
    command.add_option("GAME", flags->game, tr("The game"))->required()->type_name("");
    for (const CatalogEntry& entry : catalog()) {
        if (resumable_solver_of(entry) != nullptr) {
            add_game_option_flags(command, {&entry, 1}, flags->options);
            break;
        }
    }
    add_optional(command, "--position", "TEXT", flags->position,
                 tr("Solve this position, and not the start"));
    add_optional(command, "--checkpoint", "FILE", flags->checkpoint,
                 tr("Keep the work in this file, and go on from it if it is there"));
    add_optional(command, "--jobs", "N", flags->jobs, tr("Threads; one for each core by default"));
    add_optional(command, "--memory", "MB", flags->memory,
                 tr("The most memory for the table of positions; 1024 by default"));
    command.add_flag("--json", flags->json, tr("Print the result as JSON"));
    return {&command, [flags] { return run_solve(*flags); }};
}

}  // namespace parlor::app::cli
