#include <algorithm>

#include "app/cli/commands.hpp"
#include "app/console/interruption.hpp"
#include "app/console/output.hpp"
#include "app/console/printable.hpp"
#include "app/console/progress_line.hpp"
#include "app/platform/folders.hpp"
#include "app/storage/json.hpp"
#include "app/storage/table_building.hpp"
#include "engine/core/table_keeper.hpp"
#include "engine/core/text.hpp"

namespace parlor::app::cli {
namespace {

struct TablesFlags {
    std::optional<std::string> game;
    std::optional<std::string> rules;
    std::optional<std::string> pieces;
    std::optional<std::string> jobs;
    bool json = false;

    [[nodiscard]] const CatalogEntry& chosen_game() const {
        if (!game) {
            const auto keeps_tables = [](const CatalogEntry& entry) {
                return entry.tables() != nullptr;
            };
            const auto found = std::ranges::find_if(catalog(), keeps_tables);
            if (found == catalog().end()) {
                throw InputError{tr("no game has endgame tables")};
            }
            return *found;
        }
        const CatalogEntry& named = find_game(catalog(), *game);
        if (named.tables() == nullptr) {
            throw InputError{tr("{game} has no endgame tables", {{"game", named.info().name}})};
        }
        return named;
    }

    [[nodiscard]] TableKeeper& keeper_of(const CatalogEntry& entry) const {
        const Options given = rules ? Options{{"rules", *rules}} : Options{};
        return *entry.game().tables_under(
            read_start(entry.game(), given, {}, Frontend::Screen)->options());
    }

    /// Without `--pieces` it asks for nothing to be built.
    [[nodiscard]] TableBuildRequest request(const TableKeeper& keeper) const {
        const std::vector<TableSet> sets = keeper.survey(TableKeeper::Look::Glance);
        TableBuildRequest wanted;
        if (pieces) {
            wanted.pieces = static_cast<int>(
                read_integer(*pieces, "--pieces", sets.front().pieces, sets.back().pieces));
        }
        wanted.jobs = read_jobs(jobs, wanted.jobs);
        return wanted;
    }
};

/// JSON has it in English.
const char* status_word(TableSet::Status status) {
    constexpr std::array words{tr_later("built in"), tr_later("absent"), tr_later("unfinished"),
                               tr_later("damaged"), tr_later("ready")};
    return words.at(static_cast<std::size_t>(status));
}

std::string megabytes_text(std::uint64_t bytes, int decimals) {
    return fmt::format("{:.{}f}", static_cast<double>(bytes) / 1e6, decimals);
}

std::string status_text(const TableSet& set) {
    std::string status = tr(status_word(set.status));
    if (set.status == TableSet::Status::BuiltIn) {
        return status;
    }
    if (set.status == TableSet::Status::Ready) {
        return tr("ready, {size} MB", {{"size", megabytes_text(set.disk_bytes, 1)}});
    }
    return status + "; " +
           tr("--pieces {pieces} takes about {time} of one core, {memory} MB of memory and "
              "{disk} MB of disk",
              {{"pieces", set.pieces},
               {"time", rough_duration(set.cost.time)},
               {"memory", megabytes_text(set.cost.memory_bytes, 0)},
               {"disk", megabytes_text(set.cost.disk_bytes, 0)}});
}

std::string tables_text(const std::filesystem::path& folder, const std::vector<TableSet>& sets) {
    std::string text = fmt::format("{:>6}  {:>12}\n", tr("pieces"), tr("positions"));
    for (const TableSet& set : sets) {
        text += fmt::format("{:>6}  {:>12}  {}\n", set.pieces, set.positions, status_text(set));
    }
    if (!folder.empty()) {
        text += tr("folder: {folder}", {{"folder", printable(folder.string())}}) + '\n';
    }
    return text;
}

std::string tables_json(const CatalogEntry& game, const std::vector<TableSet>& sets,
                        double seconds) {
    Json list = Json::array();
    for (const TableSet& set : sets) {
        list.push_back({{"pieces", set.pieces},
                        {"positions", set.positions},
                        {"status", status_word(set.status)},
                        {"bytes", set.disk_bytes},
                        {"faults", set.faults}});
    }
    return to_text(Json{{"game", game.info().name},
                        {"folder", game.tables()->folder().string()},
                        {"seconds", seconds},
                        {"tables", list}});
}

bool build_with_progress(TableKeeper& keeper, TableBuildRequest request) {
    const Interruption interruption;
    TableProgress progress{.stage = tr("checking")};
    ProgressLine line{[&] {
        return fmt::format("{} {:3.0f}%  {}", progress_bar(progress.fraction),
                           100 * progress.fraction, stage_text(progress));
    }};
    request.stop = interruption.token();
    request.on_progress = [&](const TableProgress& now) {
        progress = now;
        line.update();
    };
    remove_stale_tables(keeper);
    return keeper.build(request);
}

ExitCode run_tables(const TablesFlags& flags) {
    const CatalogEntry& game = *as_usage([&] { return &flags.chosen_game(); });
    TableKeeper& keeper = *as_usage([&] { return &flags.keeper_of(game); });
    const TableBuildRequest request = as_usage([&] { return flags.request(keeper); });

    const auto start = std::chrono::steady_clock::now();
    if (flags.pieces && !build_with_progress(keeper, request)) {
        throw InputError{tr("stopped; the same command goes on from where it got to")};
    }
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;

    const std::vector<TableSet> sets = keeper.survey(TableKeeper::Look::Thorough);
    print_report(flags.json ? tables_json(game, sets, taken.count())
                            : tables_text(keeper.folder(), sets));
    ExitCode code = ExitCode::Done;
    for (const TableSet& set : sets) {
        for (const std::string& problem : set.faults) {
            print_message(problem);
            code = ExitCode::Failure;
        }
    }
    return code;
}

}  // namespace

Command add_tables_command(CLI::App& program) {
    CLI::App& command = *program.add_subcommand(
        "tables", tr("Build endgame tables, or check those that are there"));
    const auto flags = std::make_shared<TablesFlags>();
    add_optional(command, "GAME", "", flags->game,
                 tr("The game; the first that has tables by default"));
    add_optional(command, "--rules", "NAME", flags->rules, tr("Under this rule set of that game"));
    CLI::Option* const pieces =
        add_optional(command, "--pieces", "N", flags->pieces,
                     tr("Build what is missing or damaged, up to so many pieces"));
    add_optional(command, "--jobs", "N", flags->jobs, tr("Threads; one for each core by default"))
        ->needs(pieces);
    command.add_flag("--json", flags->json, tr("Print the figures as JSON"));
    return {&command, [flags] { return run_tables(*flags); }};
}

void use_tables_of_user() {
    const Folders folders = Folders::of_user();
    const auto warn = [](const std::string& problem) {
        print_message(tr("{problem}; see 'parlor tables'", {{"problem", problem}}));
    };
    for (const CatalogEntry& entry : catalog()) {
        if (TableKeeper* const keeper = entry.tables()) {
            keeper->use_folder(folders.tables_of(entry.info().name), warn);
        }
    }
}

}  // namespace parlor::app::cli
