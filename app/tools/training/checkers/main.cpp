#include <iostream>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "app/console/output.hpp"
#include "app/platform/files.hpp"
#include "app/platform/standard_streams.hpp"
#include "app/tools/training/checkers/book_command.hpp"
#include "app/tools/training/checkers/chances_fit.hpp"
#include "app/tools/training/checkers/engine_names.hpp"
#include "app/tools/training/checkers/generations.hpp"
#include "engine/checkers/tables/built_in_tables.hpp"
#include "engine/draughts/variant.hpp"

namespace parlor::app::training::checkers {

namespace {

template <typename Number>
void add_count(CLI::App& command, const char* name, Number& value, const char* help) {
    command.add_option(name, value, help)->capture_default_str()->check(CLI::Range(1, 1 << 30));
}

void add_rules_option(CLI::App& command, RuleSet& rules) {
    command.add_option_function<std::string>(
        "--rules",
        [&](const std::string& name) { rules = Variant::of({{"rules", name}}).rule_set; },
        "The rule set, if it is not english");
}

void add_weights_command(CLI::App& program, TrainingPlan& plan) {
    CLI::App& command = *program.add_subcommand("weights", "Learn an evaluation by self-play");
    command.add_option("folder", plan.folder, "For the games and weights; a run resumes from it")
        ->required();
    add_rules_option(command, plan.rules);
    command.add_option("--tables", plan.tables, "A folder of endgame tables to play with")
        ->check(CLI::ExistingDirectory);
    command.add_option("--from", plan.start, "Weights to improve on")->check(CLI::ExistingFile);
    command.add_option("--seed", plan.seed, "Decides the games")->capture_default_str();
    add_count(command, "--generations", plan.generations, "The last generation");
    add_count(command, "--nodes", plan.nodes, "Nodes searched for a move");
    add_count(command, "--samples", plan.samples, "Samples that each generation adds");
    add_count(command, "--window", plan.window, "How many of the newest samples it learns from");
    add_count(command, "--passes", plan.passes, "How often it goes through them");
    add_count(command, "--jobs", plan.jobs, "Threads; the result does not depend on it");
    command.callback([&] { train(plan, std::cout); });
}

void add_book_command(CLI::App& program, BookPlan& plan) {
    CLI::App& command = *program.add_subcommand("book", "Grow an opening book");
    command.add_option("file", plan.file, "The book to write, or to go on with")->required();
    add_count(command, "--positions", plan.positions, "How large it should become");
    add_count(command, "--nodes", plan.nodes, "Nodes searched for each position");
    add_count(command, "--jobs", plan.jobs, "Threads; the result does not depend on it");
    command.callback([&] { grow_book_file(plan, std::cout); });
}

void add_chances_command(CLI::App& program, ChancesPlan& plan) {
    CLI::App& command =
        *program.add_subcommand("chances", "Fit the chances of a win and a loss to scores");
    add_rules_option(command, plan.rules);
    add_count(command, "--games", plan.games, "How many games it plays");
    add_count(command, "--nodes", plan.nodes, "Nodes searched for a move");
    command.callback([&] { fit_chances(plan, std::cout); });
}

void add_tables_command(CLI::App& program, RuleSet& rules, std::filesystem::path& file) {
    CLI::App& command =
        *program.add_subcommand("tables", "Solve the endgame tables that are built in");
    command.add_option("file", file, "The file to write")->required();
    add_rules_option(command, rules);
    command.callback([&] {
        write_atomically(file,
                         parlor::checkers::endgame::solve_built_in_tables(rules, {core_count()}));
    });
}

int run_trainer(int argc, const char* const* argv) {
    TrainingPlan plan{.folder = {}, .jobs = core_count()};
    BookPlan book_plan;
    ChancesPlan chances_plan;
    std::filesystem::path tables_file;
    CLI::App program{
        "Makes the weights, the book and the small tables of Parlor's checkers player.",
        "train-checkers"};
    program.require_subcommand(1);
    add_weights_command(program, plan);
    add_book_command(program, book_plan);
    add_chances_command(program, chances_plan);
    add_tables_command(program, plan.rules, tables_file);
    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& help) {
        return program.exit(help);
    } catch (const CLI::ParseError& error) {
        print_usage_error(error.what(), program.get_name());
        return 2;
    }
    return 0;
}

}  // namespace
}  // namespace parlor::app::training::checkers

int main(int argc, char** argv) {
    parlor::app::prepare_standard_streams();
    try {
        return parlor::app::training::checkers::run_trainer(argc, argv);
    } catch (const std::exception& error) {
        parlor::app::print_message(error.what(), "train-checkers");
        return 1;
    }
}
