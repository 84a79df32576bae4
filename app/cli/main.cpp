#include <cstdio>
#include <exception>
#include <vector>

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

#include "app/cli/commands.hpp"
#include "app/console/output.hpp"
#include "app/console/printable.hpp"
#include "app/platform/standard_streams.hpp"

namespace parlor::app::cli {
namespace {

ExitCode report_error(const std::exception& error, ExitCode code) {
    if (code == ExitCode::BadUsage) {
        print_usage_error(error.what());
    } else {
        print_message(error.what());
    }
    alert_if_without_terminal(printable(error.what()));
    return code;
}

ExitCode run_command_line(int argc, const char* const* argv) {
    CLI::App program{tr("Parlor: board games against the computer or a friend."), "parlor"};
    program.set_version_flag("--version", "parlor " PARLOR_VERSION);
    program.require_subcommand(0, 1);
    // On Windows, a path that begins with a slash would be taken for a flag.
    program.allow_windows_style_options(false);
    const Command play = add_play_flags(program);
    const std::vector<Command> subcommands{
        add_engine_command(program),   add_replay_command(program), add_convert_command(program),
        add_bench_command(program),    add_mine_command(program),   add_match_command(program),
        add_simulate_command(program), add_tables_command(program), add_review_command(program),
        add_book_command(program),     add_solve_command(program),
    };

    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& help_or_version) {
        program.exit(help_or_version);
        return ExitCode::Done;
    }
    use_tables_of_user();
    use_books_of_user();
    for (const Command& command : subcommands) {
        if (!command.flags->parsed()) {
            continue;
        }
        if (!program.parse_order().empty()) {
            throw UsageError{tr("{flag} does not go before {command}",
                                {{"flag", program.parse_order().front()->get_name()},
                                 {"command", command.flags->get_name()}})};
        }
        return command.run();
    }
    return play.run();
}

/// Otherwise a script would take a report that a full disk has cut short for a whole one.
void require_output_written() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        throw InputError{tr("cannot write to standard output")};
    }
}

ExitCode run_and_report(int argc, const char* const* argv) {
    try {
        const ExitCode code = run_command_line(argc, argv);
        require_output_written();
        return code;
    } catch (const CLI::Error& error) {
        return report_error(error, ExitCode::BadUsage);
    } catch (const UsageError& error) {
        return report_error(error, ExitCode::BadUsage);
    } catch (const std::exception& error) {
        return report_error(error, ExitCode::Failure);
    }
}

}  // namespace
}  // namespace parlor::app::cli

int main(int argc, char** argv) {
    parlor::app::prepare_standard_streams();
    return static_cast<int>(parlor::app::cli::run_and_report(argc, argv));
}
