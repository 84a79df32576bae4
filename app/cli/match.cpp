#include <algorithm>
#include <stop_token>

#include "app/cli/commands.hpp"
#include "app/cli/encoding_flag.hpp"
#include "app/console/interruption.hpp"
#include "app/console/output.hpp"
#include "app/console/progress_line.hpp"
#include "app/platform/files.hpp"
#include "app/platform/folders.hpp"
#include "app/protocol/arguments.hpp"
#include "app/tools/arena/openings.hpp"
#include "app/tools/arena/report.hpp"
#include "app/tools/arena/scoreboard.hpp"
#include "app/tools/arena/series_folder.hpp"
#include "engine/core/parallel.hpp"
#include "engine/core/random.hpp"
#include "engine/core/text.hpp"

namespace parlor::app::cli {
namespace {

struct MatchFlags {
    std::string game;
    std::array<std::string, 2> entrants;
    Options options;
    Options limits;
    std::optional<std::string> position;
    std::optional<std::string> games;
    std::optional<std::string> jobs;
    std::optional<std::string> seed;
    std::optional<std::string> timeout;
    std::optional<std::string> openings;
    std::optional<std::string> opening_plies;
    std::optional<std::string> save;
    std::optional<std::string> sprt;
    std::optional<std::string> alpha;
    std::optional<std::string> beta;
    std::string encoding;
    bool shuffle = false;
    bool no_save = false;
    bool json = false;
};

constexpr int most_games = 1'000'000;

/// Without a file of openings. A sequential test is expected to end long before its games do.
int usual_games(const MatchFlags& flags) {
    return flags.sprt ? 20'000 : 100;
}

Match starting_match(const CatalogEntry& entry, const MatchFlags& flags) {
    const auto& specs = entry.info().options;
    Options given = flags.options;
    if (std::ranges::count(specs, "players", &OptionSpec::key) > 0) {
        given.try_emplace("players", "2");
    }
    Match start = read_unfinished_start(entry.game(), given, flags.position);
    if (const std::size_t seats = start.state().seat_names().size(); seats != 2) {
        throw UsageError{tr("a match is between two seats, and this game would have {seats}",
                            {{"seats", seats}})};
    }
    return start;
}

std::vector<Match> chosen_openings(const Match& start, const MatchFlags& flags,
                                   std::uint64_t seed) {
    if (flags.openings) {
        constexpr int max_megabytes = 16;
        std::vector<Match> openings = read_openings(
            start, read_file(*flags.openings, max_megabytes), *flags.openings, flags.encoding);
        // A test may end after the first few, and neighbours in a file are often alike.
        if (flags.shuffle || flags.sprt) {
            Random{seed}.shuffle(openings);
        }
        return openings;
    }
    const int games = number_flag(flags.games, "--games", 1, most_games, usual_games(flags));
    const int plies =
        number_flag(flags.opening_plies, "--opening-plies", 0, 100, usual_opening_plies(start));
    return random_openings(start, static_cast<std::size_t>(games + 1) / 2, plies, seed);
}

Series read_series(const MatchFlags& flags) {
    const CatalogEntry& entry = game_named(flags.game);
    MatchLimits match_limits{.limits = flags.limits};
    if (flags.timeout) {
        match_limits.grace =
            std::chrono::seconds{number_flag(flags.timeout, "--timeout", 1, 86'400, 0)};
    }
    const auto entrant = [&](const std::string& text) {
        return as_usage([&] { return read_entrant(entry, text, match_limits); });
    };
    const std::uint64_t seed = as_usage([&] { return read_seed(flags.seed.value_or("1")); });
    return {&entry,
            {entrant(flags.entrants[0]), entrant(flags.entrants[1])},
            chosen_openings(starting_match(entry, flags), flags, seed),
            seed};
}

std::optional<std::filesystem::path> folder_to_save_in(const MatchFlags& flags) {
    if (flags.save || flags.no_save) {
        return flags.save;
    }
    const std::filesystem::path data = Folders::of_user().data;
    if (data.empty()) {
        throw UsageError{
            tr("there is no home folder to keep the games in; give --save or --no-save")};
    }
    return new_series_folder(data / "matches", lowercase(flags.game));
}

std::optional<Hypotheses> read_hypotheses(const MatchFlags& flags) {
    if (!flags.sprt) {
        return std::nullopt;
    }
    const auto chance = [](const std::optional<std::string>& text, const char* name, double usual) {
        constexpr double least = 0.0001;
        constexpr double most = 0.4;
        return text ? read_decimal(*text, name, least, most) : usual;
    };
    Hypotheses hypotheses = Hypotheses::read(*flags.sprt);
    hypotheses.alpha = chance(flags.alpha, "--alpha", hypotheses.alpha);
    hypotheses.beta = chance(flags.beta, "--beta", hypotheses.beta);
    return hypotheses;
}

/// One game for each core, unless a player at Maximum needs several of them.
int usual_jobs(const Series& series) {
    return std::max(1, core_count() / std::max(series.entrants[0].cores, series.entrants[1].cores));
}

/// Plays the games that `board` still needs, until it is finished or the person interrupts.
void play_unplayed(const Series& series, Scoreboard& board, std::size_t games, int jobs,
                   const SeriesFolder* folder) {
    const Interruption interruption;
    std::stop_source ending;
    const std::stop_callback on_interruption{interruption.token(), [&] { ending.request_stop(); }};
    ProgressLine progress{[&] { return progress_text(board.standing(), games, board.test()); }};
    play_series(series, board.unplayed(), jobs, ending.get_token(), [&](const FinishedGame& game) {
        if (folder != nullptr) {
            folder->save(game);
        }
        if (game.by_forfeit) {
            progress.print_above(tr("game {number}: {cause}",
                                    {{"number", game.number + 1},
                                     {"cause", reason_text(*game.record.match.outcome())}}));
        }
        board.add(game.number, game.result());
        progress.update();
        if (board.is_finished()) {
            ending.request_stop();
        }
    });
}

ExitCode run_match(const MatchFlags& flags) {
    const auto hypotheses = as_usage([&] { return read_hypotheses(flags); });
    const Series series = read_series(flags);
    const int all_openings = 2 * static_cast<int>(series.openings.size());
    const auto games = static_cast<std::size_t>(number_flag(
        flags.games, "--games", 1, most_games, flags.openings ? all_openings : usual_games(flags)));
    const int jobs = read_jobs(flags.jobs, usual_jobs(series));
    if (2 * series.openings.size() < games) {
        print_message(tr_plural("openings repeat after {count} game, and so may whole games",
                                "openings repeat after {count} games, and so may whole games",
                                2 * series.openings.size()));
    }

    const auto path = folder_to_save_in(flags);
    const auto folder = path ? std::optional{SeriesFolder{*path, series}} : std::nullopt;
    Scoreboard board{games, folder ? folder->saved_results(games) : Results{}, hypotheses};
    play_unplayed(series, board, games, jobs, folder ? &*folder : nullptr);

    const Standing standing = board.standing();
    print_report((flags.json ? report_json : report_text)(series, standing, path, board.test()));
    if (!board.is_finished()) {
        throw InputError{
            path ? tr_plural("stopped after {played} of {count} game; to go on, "
                             "repeat with --save {folder}",
                             "stopped after {played} of {count} games; to go on, "
                             "repeat with --save {folder}",
                             games, {{"played", standing.games()}, {"folder", path->string()}})
                 : tr_plural("stopped after {played} of {count} game",
                             "stopped after {played} of {count} games", games,
                             {{"played", standing.games()}})};
    }
    return ExitCode::Done;
}

}  // namespace

Command add_match_command(CLI::App& program) {
    CLI::App& command = *program.add_subcommand(
        "match", tr("Play two computer players or outside engines against each other"));
    const auto flags = std::make_shared<MatchFlags>();
    command.add_option("GAME", flags->game, tr("The game to play"))->required()->type_name("");
    command
        .add_option("A", flags->entrants[0],
                    tr("A player's name or an engine's command line, then any limits: "
                       "computer:level=10,ms=100"))
        ->required()
        ->type_name("");
    command.add_option("B", flags->entrants[1], tr("Its opponent"))->required()->type_name("");
    add_optional(
        command, "--games", "N", flags->games,
        tr("How many: 100, or at most 20000 with --sprt, or two for each opening in a file"));
    add_optional(command, "--sprt", "ELO0,ELO1", flags->sprt,
                 tr("Stop once a sequential test can tell which of two leads A has, such as 0,10"));
    add_optional(command, "--alpha", "CHANCE", flags->alpha,
                 tr("Of passing the test with a lead of only ELO0; 0.05 by default"))
        ->needs("--sprt");
    add_optional(command, "--beta", "CHANCE", flags->beta,
                 tr("Of failing the test with a lead of ELO1; 0.05 by default"))
        ->needs("--sprt");
    for (const std::string key : {"level", "ms", "depth", "nodes"}) {
        const auto store = [flags, key](const std::string& value) { flags->limits[key] = value; };
        command.add_option_function<std::string>("--" + key, store, tr("A limit for both sides"))
            ->type_name("N");
    }
    add_game_option_flags(command, catalog(), flags->options);
    add_optional(command, "--position", "TEXT", flags->position,
                 tr("Start the openings from this position"));
    add_encoding_flag(command, flags->encoding);
    add_optional(command, "--openings", "FILE", flags->openings,
                 tr("One opening a line, or a PDN file of them, instead of random ones"));
    command
        .add_flag("--shuffle", flags->shuffle,
                  tr("Take the file's openings in a random order, as --sprt does"))
        ->needs("--openings");
    add_optional(command, "--opening-plies", "N", flags->opening_plies,
                 tr("How many moves a random opening has"))
        ->excludes("--openings");
    add_optional(command, "--seed", "N", flags->seed,
                 tr("Decides the openings, the dice and the choices; 1 by default"));
    add_optional(command, "--jobs", "N", flags->jobs,
                 tr("Games at a time; one for each core by default"));
    add_optional(command, "--timeout", "SECONDS", flags->timeout,
                 tr("How long an engine may take beyond its ms before it forfeits; 10 by default"));
    add_optional(command, "--save", "FOLDER", flags->save,
                 tr("Keep the games here, and resume from any that are here"));
    command.add_flag("--no-save", flags->no_save, tr("Keep no games"))->excludes("--save");
    command.add_flag("--json", flags->json, tr("Print the figures as JSON"));
    return {&command, [flags] { return run_match(*flags); }};
}

}  // namespace parlor::app::cli
