#include <iostream>

#include "app/cli/commands.hpp"
#include "app/session/game_kind.hpp"
#include "app/storage/json.hpp"
#include "app/tools/bench/engine_bench.hpp"
#include "app/tools/bench/frame_bench.hpp"

namespace parlor::app::cli {
namespace {

struct BenchFlags {
    std::string game;
    std::string rules;
    bool window = false;
    bool json = false;
};

/// The same figures for a program and for a person.
struct BenchReport {
    Json json = Json::object();
    std::string text;
};

void report_engine(const CatalogEntry& entry, const Options& options, BenchReport& report) {
    const std::string game = GameKind{entry, options}.name();
    const auto add = [&](const char* name, const char* unit, const Measurement& measured) {
        report.json[game][name] = {
            {"depth", measured.depth}, {unit, measured.count}, {"seconds", measured.seconds}};
        report.text +=
            fmt::format("{:<10} {:<7}depth={:<3}{}={} ({:.1f} million a second)\n", game, name,
                        measured.depth, unit, measured.count, measured.millions_a_second());
    };
    add("perft", "leaves", bench_perft(entry, options));
    add("search", "nodes", bench_search(entry, options));
}

void report_frames(const CatalogEntry& entry, const Options& options, BenchReport& report) {
    const std::string game = GameKind{entry, options}.name();
    const FrameTimes times = bench_frames(catalog(), entry, options);
    report.json[game]["frames"] = {{"width", times.size.width},    {"height", times.size.height},
                                   {"frames", times.frames},       {"dropped", times.dropped},
                                   {"median_ms", times.median_ms}, {"p99_ms", times.p99_ms},
                                   {"worst_ms", times.worst_ms}};
    report.text += fmt::format(
        "{:<10} {}x{} frames={} dropped={} median={:.1f}ms p99={:.1f}ms worst={:.1f}ms\n", game,
        times.size.width, times.size.height, times.frames, times.dropped, times.median_ms,
        times.p99_ms, times.worst_ms);
}

ExitCode bench(const BenchFlags& flags) {
    if (flags.game.empty() && !flags.rules.empty()) {
        throw UsageError{tr("--rules needs the name of a game")};
    }
    const Catalog games = flags.game.empty() ? catalog() : Catalog{&game_named(flags.game), 1};
    BenchReport report;
    for (const CatalogEntry& entry : games) {
        const Options given = flags.rules.empty() ? Options{} : Options{{"rules", flags.rules}};
        const Options options = read_start(entry.game(), given, {}, Frontend::Screen)->options();
        (flags.window ? report_frames : report_engine)(entry, options, report);
        if (!flags.json) {
            std::cout << std::exchange(report.text, "") << std::flush;
        }
    }
    if (flags.json) {
        std::cout << to_text(report.json);
    }
    return ExitCode::Done;
}

}  // namespace

Command add_bench_command(CLI::App& program) {
    CLI::App* const command =
        program.add_subcommand("bench", tr("Measure the engines, or the window"));
    const auto flags = std::make_shared<BenchFlags>();
    command->add_option("GAME", flags->game, tr("Only this game"))->type_name("");
    command->add_option("--rules", flags->rules, tr("Under this rule set of that game"))
        ->type_name("NAME");
    command->add_flag("--window", flags->window,
                      tr("Time the frames of a game in the real window"));
    command->add_flag("--json", flags->json, tr("Print JSON"));
    return {command, [flags] { return bench(*flags); }};
}

}  // namespace parlor::app::cli
