#include <iostream>

#include "app/cli/commands.hpp"
#include "app/storage/json.hpp"
#include "app/tools/bench/engine_bench.hpp"
#include "app/tools/bench/frame_bench.hpp"

namespace parlor::app::cli {
namespace {

struct BenchFlags {
    std::string game;
    bool window = false;
    bool json = false;
};

/// The same figures for a program and for a person.
struct BenchReport {
    Json json = Json::object();
    std::string text;
};

void report_engine(const CatalogEntry& entry, BenchReport& report) {
    const auto add = [&](const char* name, const char* unit, const Measurement& measured) {
        report.json[entry.info().name][name] = {
            {"depth", measured.depth}, {unit, measured.count}, {"seconds", measured.seconds}};
        report.text += fmt::format("{:<11}{:<7}depth={:<3}{}={} ({:.1f} million a second)\n",
                                   entry.info().name, name, measured.depth, unit, measured.count,
                                   measured.millions_a_second());
    };
    add("perft", "leaves", bench_perft(entry));
    add("search", "nodes", bench_search(entry));
}

void report_frames(const CatalogEntry& entry, BenchReport& report) {
    const FrameTimes times = bench_frames(catalog(), entry);
    report.json[entry.info().name]["frames"] = {
        {"width", times.size.width}, {"height", times.size.height},  {"frames", times.frames},
        {"dropped", times.dropped},  {"median_ms", times.median_ms}, {"p99_ms", times.p99_ms},
        {"worst_ms", times.worst_ms}};
    report.text += fmt::format(
        "{:<11}{}x{} frames={} dropped={} median={:.1f}ms p99={:.1f}ms worst={:.1f}ms\n",
        entry.info().name, times.size.width, times.size.height, times.frames, times.dropped,
        times.median_ms, times.p99_ms, times.worst_ms);
}

ExitCode bench(const BenchFlags& flags) {
    const Catalog games = flags.game.empty() ? catalog() : Catalog{&game_named(flags.game), 1};
    BenchReport report;
    for (const CatalogEntry& entry : games) {
        (flags.window ? report_frames : report_engine)(entry, report);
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
    command->add_flag("--window", flags->window,
                      tr("Time the frames of a game in the real window"));
    command->add_flag("--json", flags->json, tr("Print JSON"));
    return {command, [flags] { return bench(*flags); }};
}

}  // namespace parlor::app::cli
