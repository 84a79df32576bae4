#include <cstdio>

#include "app/cli/commands.hpp"
#include "app/cli/encoding_flag.hpp"
#include "app/cli/open_with_progress.hpp"
#include "app/cli/rules_flag.hpp"
#include "app/console/output.hpp"
#include "app/console/printable.hpp"
#include "app/storage/json.hpp"
#include "app/storage/record_file.hpp"

namespace parlor::app::cli {
namespace {

struct ReplayFlags {
    std::string file;
    ReadingChoices reading;
    bool as_json = false;
};

struct ReplayReport {
    std::size_t games = 0;
    /// Of the legal games.
    std::size_t plies = 0;
    /// By the game's index.
    std::vector<std::pair<std::size_t, ParseError>> errors{};
    std::string diagnosis{};
    /// Of the games that name none.
    std::vector<std::string> rules{};
};

ReplayReport check_collection(const Collection& collection) {
    ReplayReport report{.games = collection.size(),
                        .diagnosis = collection.diagnosis(),
                        .rules = collection.assumed_rules().names};
    for (std::size_t game = 0; game < collection.size(); ++game) {
        if (const Collection::Summary summary = collection.summary(game);
            summary.fault != nullptr) {
            report.errors.emplace_back(game, *summary.fault);
        } else {
            report.plies += summary.plies;
        }
    }
    return report;
}

ReplayReport check_file(const ReplayFlags& flags) {
    try {
        const Document document = open_with_progress(flags.file, flags.reading);
        print_reading_warnings(document);
        if (document.collection) {
            return check_collection(*document.collection);
        }
        const Match& match = document.record->match;
        return {.games = 1, .plies = document.record->study ? match.length() : match.ply()};
    } catch (const IllegalRecordError& error) {
        return {.games = 1, .errors = {{0, error.location()}}};
    }
}

void print_replay_lines(const ReplayReport& report) {
    for (const auto& [game, error] : report.errors) {
        fmt::print("{}\n", printable(describe_parse_error(game, error)));
    }
    if (!report.diagnosis.empty()) {
        fmt::print("{}\n", printable(report.diagnosis));
    }
    fmt::print("games={} legal={} plies={}\n", report.games, report.games - report.errors.size(),
               report.plies);
}

std::string replay_json(const ReplayReport& report) {
    Json json{{"games", report.games},
              {"legal", report.games - report.errors.size()},
              {"plies", report.plies},
              {"faults", Json::array()}};
    for (const auto& [game, error] : report.errors) {
        json["faults"].push_back(
            {{"game", game + 1}, {"line", error.line}, {"ply", error.ply}, {"cause", error.cause}});
    }
    if (!report.diagnosis.empty()) {
        json["diagnosis"] = report.diagnosis;
    }
    if (!report.rules.empty()) {
        json["assumed_rules"] = report.rules;
    }
    return to_text(json);
}

ExitCode run_replay(const ReplayFlags& flags) {
    ReplayReport report;
    if (flags.as_json) {
        print_report(in_english([&] {
            report = check_file(flags);
            return replay_json(report);
        }));
    } else {
        report = check_file(flags);
        print_replay_lines(report);
    }
    return report.errors.empty() ? ExitCode::Done : ExitCode::Failure;
}

}  // namespace

Command add_replay_command(CLI::App& program) {
    CLI::App* const flags =
        program.add_subcommand("replay", tr("Check every game in a record or a PDN file"));
    const auto given = std::make_shared<ReplayFlags>();
    flags->add_option("FILE", given->file, tr("A record or a PDN file"))->required()->type_name("");
    add_encoding_flag(*flags, given->reading.encoding);
    add_rules_flag(*flags, given->reading.rules.named);
    flags->add_flag("--json", given->as_json, tr("Print the report as JSON"));
    return {flags, [given] { return run_replay(*given); }};
}

}  // namespace parlor::app::cli
